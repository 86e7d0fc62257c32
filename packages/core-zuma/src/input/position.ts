import { checkObject, checkRange, InputError, quote } from '@puzzles/engine/solver';

/** A case. A colour is a letter or a digit, in either case. */
export interface ZumaInput {
  /** The row of balls, at most 1,000. */
  board: string;
  /** The balls to insert, at most 2,000, or `*` for any number of each colour on the board. */
  hand: string;
  /** How many equal balls in a row vanish: 2 to 9. Default: 3. */
  runLength?: number;
  /** More colours for hand `*`. It lets a game in progress keep those that have left the board. */
  palette?: string;
}

/** A checked case, in upper case. With hand `*`, `palette` holds every colour that it supplies. */
export type ZumaPosition = Required<ZumaInput>;

export const UNLIMITED = '*';
export const DEFAULT_RUN_LENGTH = 3;
export const MAX_BOARD = 1000;
export const MAX_HAND = 2000;

/** What LeetCode sends. */
export const JUDGE = { board: 16, hand: 5, colors: 'RYBGW' } as const;

/** Each colour once, in order of first appearance. */
export function colorsOf(balls: string): string {
  let colors = '';
  for (let i = 0; i < balls.length; i++) if (!colors.includes(balls[i])) colors += balls[i];
  return colors;
}

function readBalls(field: string, value: unknown, limit: number): string {
  if (value === undefined) throw new InputError(`${field} is missing`, field);
  if (typeof value !== 'string') {
    throw new InputError(`${field} must be text, with a letter or a digit for each ball`, field);
  }
  if (value.length > limit) {
    throw new InputError(`${field} has ${value.length} balls; the limit is ${limit}`, field);
  }
  const stray = /[^A-Za-z0-9]/u.exec(value);
  if (stray) {
    const hint = field === 'hand' ? `, and ${UNLIMITED} stands alone for an unlimited hand` : '';
    throw new InputError(
      `${field}: ball ${stray.index + 1} is ${quote(stray[0])}; a colour is a letter or a digit${hint}`,
      field,
    );
  }
  return value.toUpperCase();
}

export const readRunLength = (value: unknown = DEFAULT_RUN_LENGTH): number =>
  checkRange('runLength', value, [2, 9]);

/** Checks a case, or throws an `InputError`. */
export function readPosition(input: unknown, maxBoard = MAX_BOARD): ZumaPosition {
  const given = checkObject('a case', input, '{ board, hand }');
  const board = readBalls('board', given.board, maxBoard);
  const runLength = readRunLength(given.runLength);
  if (given.hand !== UNLIMITED) {
    return { board, hand: readBalls('hand', given.hand, MAX_HAND), runLength, palette: '' };
  }
  const palette = colorsOf(readBalls('palette', given.palette ?? '', MAX_BOARD) + board);
  return { board, hand: UNLIMITED, runLength, palette };
}

/** The same for a game in progress, whose moves may have made the board longer than a case's. */
export const readReachedPosition = (input: unknown): ZumaPosition => readPosition(input, Infinity);
