import type { Outcome, Step } from '@puzzles/engine';

/** Steps in order, of which the first `at` have been played. */
export interface Line {
  steps: readonly Step<unknown, unknown>[];
  at: number;
}

export interface History {
  own: Line;
  /** The games that the player had before taking over a solution, the latest first. */
  earlier: readonly Line[];
  /** What Solve found, shown in front of the player's own line, which it leaves as it was. */
  solution?: Line & { outcome: Outcome<unknown> };
}

export type Action =
  | { type: 'play'; step: Line['steps'][number] }
  | { type: 'seek'; at: number }
  | { type: 'restart' }
  | { type: 'showSolution'; steps: Line['steps']; outcome: Outcome<unknown> }
  /** Back to the game that a solution hid, or that was left for one. */
  | { type: 'return' };

export const NEW_GAME: History = { own: { steps: [], at: 0 }, earlier: [] };

export function shownLine({ own, solution }: History): Line {
  return solution ?? own;
}

export function advance(history: History, action: Action): History {
  const { own, earlier, solution } = history;
  const { steps, at } = shownLine(history);
  switch (action.type) {
    // A move in the middle of a solution begins a new game from there.
    case 'play':
      return {
        own: { steps: [...steps.slice(0, at), action.step], at: at + 1 },
        earlier: solution && own.steps.length > 0 ? [own, ...earlier] : earlier,
      };
    case 'seek': {
      const to = Math.max(0, Math.min(steps.length, action.at));
      return solution
        ? { ...history, solution: { ...solution, at: to } }
        : { ...history, own: { steps, at: to } };
    }
    case 'restart':
      return { own: { ...own, at: 0 }, earlier };
    case 'showSolution':
      return { ...history, solution: { steps: action.steps, at: 0, outcome: action.outcome } };
    case 'return':
      if (solution || earlier.length === 0) return { own, earlier };
      return { own: earlier[0], earlier: earlier.slice(1) };
  }
}
