import type { Puzzle } from '@puzzles/engine';
import type { ReactNode } from 'react';

export interface MiniatureProps<P> {
  puzzle: Puzzle;
  position: P;
  /** The positions that are drawn with it, itself among them, for a scale that suits them all. */
  among: readonly P[];
}

/** A case changed for the sake of a search, with a note that says how. The answer is the same. */
export interface Fenced<P> {
  position: P;
  note: string;
}

/** What the lab holds of one puzzle, exported as `labView` by `boards/<name>/lab.ts`. */
export interface LabView<P = unknown> {
  /** A position as a small board. Without it, the lab draws the plain one. */
  Miniature?: (props: MiniatureProps<P>) => ReactNode;
  /** What a move's text means, for a puzzle whose notation a newcomer could not guess. */
  explainMove?: (move: string) => string;
  /** For cases whose moves are endless, so that the solver builds a solution by a formula. */
  fence?: {
    isNeeded: (start: P) => boolean;
    /** A finite case that still allows the positions of `solution`, for a search to find one. */
    around: (start: P, solution: readonly P[]) => Fenced<P>;
  };
}

const VIEWS: Partial<Record<string, LabView>> = import.meta.glob<LabView>('../boards/*/lab.ts', {
  import: 'labView',
  eager: true,
});

export function labViewOf({ name }: Puzzle): LabView {
  return VIEWS[`../boards/${name}/lab.ts`] ?? {};
}
