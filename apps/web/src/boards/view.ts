import type { GenerateOptions, Step } from '@puzzles/engine';
import type { ReactNode } from 'react';

export interface BoardProps<P, M, S> {
  /** The position in which move one is played. */
  start: P;
  /** The line of play. Only the first `at` steps have been played; the rest can be redone. */
  steps: readonly S[];
  at: number;
  position: P;
  /** The move to point out. It is a new object each time that the player asks. */
  hint?: { move: M };
  /** How fast to animate: 1 is normal. */
  speed: number;
  /** Tries a move. The game explains one that is illegal. Without it, the board is only watched. */
  onMove?: (move: M) => void;
}

export interface EditorProps<P> {
  position: P;
  onChange: (position: P) => void;
}

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** How to make a case of some difficulty. */
export interface Recipe extends Omit<GenerateOptions, 'seed'> {
  /** Picks among many cases by their answers: 0 is the shortest, 1 the longest. Default: the first. */
  rank?: number;
}

/**
 * All that the app holds of one puzzle, exported as `view` by `boards/<name>/view.ts`. If the
 * explanation has a `Figure`, `boards/<name>/figure.ts` exports `figureOf`, which the worker runs.
 * The board and the editor take their keys and the focus by the means in `input.ts`.
 * A puzzle without such a file gets the view in `plain/`.
 */
export interface BoardView<P = unknown, M = unknown, S = Step<P, M>, F = unknown> {
  Board: (props: BoardProps<P, M, S>) => ReactNode;
  Editor?: (props: EditorProps<P>) => ReactNode;
  Figure?: (props: { start: P; figure: F }) => ReactNode;
  /** What a step did, in a few words that also read well aloud. */
  tell: (step: S) => string;
  /** How long the board takes to show a step at normal speed. */
  stepMs: (step: S) => number;
  difficulties: Record<Difficulty, Recipe>;
}
