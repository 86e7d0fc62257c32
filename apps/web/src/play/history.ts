import type { Outcome, Step } from '@puzzles/engine';

/** Steps in order, of which the first `at` have been played. */
export interface Line {
  steps: readonly Step<unknown, unknown>[];
  at: number;
}

export interface History {
  own: Line;
  /** The player's other games of this case, in the order in which `return` visits them. */
  others: readonly Line[];
  /** What Solve found, shown in front of the player's own line, which it leaves as it was. */
  solution?: Line & { outcome: Outcome<unknown> };
}

export type Action =
  | { type: 'play'; step: Line['steps'][number] }
  | { type: 'seek'; at: number }
  | { type: 'restart' }
  | { type: 'showSolution'; steps: Line['steps']; outcome: Outcome<unknown> }
  /** Back to the game that a solution hid, or else to the next of the other games. */
  | { type: 'return' };

export const NEW_GAME: History = { own: { steps: [], at: 0 }, others: [] };

export function shownLine({ own, solution }: History): Line {
  return solution ?? own;
}

export function advance(history: History, action: Action): History {
  const { own, others, solution } = history;
  const { steps, at } = shownLine(history);
  switch (action.type) {
    // A move in the middle of a solution begins a new game from there.
    case 'play':
      return {
        own: { steps: [...steps.slice(0, at), action.step], at: at + 1 },
        others: solution && own.steps.length > 0 ? [own, ...others] : others,
      };
    case 'seek': {
      const to = Math.max(0, Math.min(steps.length, action.at));
      return solution
        ? { ...history, solution: { ...solution, at: to } }
        : { ...history, own: { steps, at: to } };
    }
    case 'restart':
      return { own: { ...own, at: 0 }, others };
    case 'showSolution':
      return { ...history, solution: { steps: action.steps, at: 0, outcome: action.outcome } };
    case 'return':
      if (solution || others.length === 0) return { own, others };
      return { own: others[0], others: [...others.slice(1), own] };
  }
}
