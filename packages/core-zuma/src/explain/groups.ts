import { InputError } from '@puzzles/engine/solver';
import { readPosition, type ZumaInput, type ZumaPosition } from '../input/position';
import { initialState, type ZumaMove } from '../rules';
import { replayZuma } from '../solve';
import { instanceOf } from '../tuned/instance';
import { splitsCounting } from './splits';

/** Balls of the board that vanish together. */
export interface ZumaGroup {
  /** Their colour. */
  color: string;
  /** Their places on the board, once any runs that it came with have vanished. */
  indices: number[];
  /** How many balls from the hand vanish with them. */
  needs: number;
}

/** A solution seen as a split of the board. */
export interface ZumaExplanation {
  /** The cost of the cheapest split. No solution is shorter, so one of this length is optimal. */
  bound: number;
  /** In the order in which they vanish. */
  groups: ZumaGroup[];
}

/** The groups that `moves` make vanish from a settled position. */
export function groupsOf(start: ZumaPosition, moves: Iterable<ZumaMove>): ZumaGroup[] {
  const played = replayZuma(start, moves);
  if (played.status === 'illegal') {
    throw new InputError(`move ${played.index + 1}: ${played.reason}`, 'moves');
  }
  const origins: (number | undefined)[] = Array.from(start.board, (_, index) => index);
  return played.steps.flatMap(({ move, waves }) => {
    origins.splice(move.index, 0, undefined);
    return waves.map(({ index, length, color }) => {
      const indices = origins.splice(index, length).filter((origin) => origin !== undefined);
      return { color, indices, needs: length - indices.length };
    });
  });
}

/** The groups that `moves` make vanish, and the bound. Throws an `InputError` at an illegal move. */
export function explainZuma(input: ZumaInput, moves: Iterable<ZumaMove>): ZumaExplanation {
  const start = initialState(readPosition(input));
  const groups = groupsOf(start, moves);
  return { bound: splitsCounting(instanceOf(start)).total, groups };
}
