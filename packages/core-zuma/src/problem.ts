import type { Problem } from '@puzzles/engine';
import { readPosition, type ZumaInput, type ZumaPosition } from './input/position';
import { distinctMoves, initialState, isCleared, play, type ZumaMove } from './rules';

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

/**
 * A case as a plain problem, for `search` and the engine's other functions. It offers every colour of
 * the hand at every gap, but for moves that give the same board as another. With hand `*` there is no
 * end to its states, so search it breadth first, or under a limit.
 *
 * @throws `InputError` if the case is not valid.
 */
export function zumaProblem(input: ZumaInput): Problem<ZumaPosition, ZumaMove> {
  return problemOf(initialState(readPosition(input)));
}
