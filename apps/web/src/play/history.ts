import type { Outcome, Step } from '@puzzles/engine';

/** Steps in order, of which the first `at` have been played. */
export interface Line {
  steps: readonly Step<unknown, unknown>[];
  at: number;
}

export interface History {
  own: Line;
  /** What Solve found, shown in front of the player's own line, which it leaves as it was. */
  solution?: Line & { outcome: Outcome<unknown> };
}

export type Action =
  | { type: 'play'; step: Line['steps'][number] }
  | { type: 'seek'; at: number }
  | { type: 'restart' }
  | { type: 'showSolution'; steps: Line['steps']; outcome: Outcome<unknown> }
  | { type: 'closeSolution' };

export const NEW_GAME: History = { own: { steps: [], at: 0 } };

export function shownLine({ own, solution }: History): Line {
  return solution ?? own;
}

export function advance(history: History, action: Action): History {
  const { own, solution } = history;
  const { steps, at } = shownLine(history);
  switch (action.type) {
    // A move in the middle of a solution takes the game over from there.
    case 'play':
      return { own: { steps: [...steps.slice(0, at), action.step], at: at + 1 } };
    case 'seek': {
      const to = Math.max(0, Math.min(steps.length, action.at));
      return solution ? { own, solution: { ...solution, at: to } } : { own: { steps, at: to } };
    }
    case 'restart':
      return { own: { ...own, at: 0 } };
    case 'showSolution':
      return { own, solution: { steps: action.steps, at: 0, outcome: action.outcome } };
    case 'closeSolution':
      return { own };
  }
}
