import type { Problem } from '@puzzles/engine';
import type { ZumaPosition } from './input/position';
import { distinctMoves, isCleared, play, type ZumaMove } from './rules';

export const keyOf = ({ board, hand }: ZumaPosition): string => `${board} ${hand}`;

/** The plain rules as a problem for the engine: every gap, every colour in the hand. */
export function problemOf(start: ZumaPosition): Problem<ZumaPosition, ZumaMove> {
  return {
    // Moves keep a sorted hand sorted, so equal hands have equal keys.
    start: { ...start, hand: start.hand.split('').sort().join('') },
    moves: distinctMoves,
    apply: (position, move) => play(position, move).after,
    isGoal: isCleared,
    key: keyOf,
  };
}
