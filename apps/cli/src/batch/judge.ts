import { InputError, replay, type Puzzle, type Result } from '@puzzles/engine';
import { excerpt, type ReadCase } from '@puzzles/formats';
import { boundsOf, describeStop, plural } from '@puzzles/reporting';

/** What `check` makes of a case. It is `unknown` where a stopped search leaves a claim open. */
export interface Judgement {
  verdict: 'ok' | 'mismatch' | 'unknown';
  message: string;
}

/** The answer that a case claims. Throws an `InputError` for a case that claims nothing. */
export function expectedOf({ expected, moves }: ReadCase): number | undefined {
  if (expected === undefined) {
    if (moves) return undefined;
    throw new InputError('there is nothing to check: the case has neither expected nor moves');
  }
  if (/^(?:[-−]1|\+?\d{1,15})(?:\.0+)?$/.test(expected)) return Number(expected.replace('−', '-'));
  throw new InputError(`expected must be -1 or a number of moves, not ${excerpt(expected)}`);
}

/** Why the moves are no solution, if they are none. */
function faultOfMoves(
  puzzle: Puzzle,
  position: unknown,
  given: readonly unknown[],
): string | undefined {
  const moves: unknown[] = [];
  let unreadable: string | undefined;
  try {
    for (const value of given) moves.push(puzzle.parseMove(value));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    unreadable = `move ${moves.length + 1} is illegal: ${error.message}`;
  }
  const played = replay(puzzle, position, moves);
  if (played.status === 'illegal') {
    const move = puzzle.formatMove(moves[played.index]);
    return `move ${played.index + 1} (${move}) is illegal: ${played.reason}`;
  }
  if (unreadable !== undefined || played.status === 'solved') return unreadable;
  return `the moves are legal, but do not finish: they leave ${puzzle.describe(played.position)}`;
}

/** Holds a case's `expected` and `moves` against what the search proved. */
export function judge(
  puzzle: Puzzle,
  position: unknown,
  record: ReadCase,
  result: Result<unknown>,
): Judgement {
  const expected = expectedOf(record);
  // No moves at all is how a list of moves says that there is no solution.
  const claimsNone =
    record.moves?.length === 0 && (expected === -1 || result.status === 'unsolvable');
  const moves = claimsNone ? undefined : record.moves;
  const illegal = moves && faultOfMoves(puzzle, position, moves);
  const { least, most } = boundsOf(result, illegal === undefined ? moves?.length : undefined);
  const proved = least === most;
  const answer = least === Infinity ? -1 : least;

  const faults: string[] = [];
  const claimed = expected === -1 ? Infinity : expected;
  if (claimed !== undefined && (claimed < least || claimed > most)) {
    const truth = proved ? answer : claimed < least ? `at least ${least}` : `at most ${most}`;
    const solvable =
      !proved && claimed === Infinity ? `a solution of ${plural(most, 'move')} exists` : '';
    faults.push(`expected ${expected ?? ''}, but ${solvable || `the answer is ${truth}`}`);
  }
  if (illegal !== undefined) faults.push(illegal);
  else if (moves && moves.length > most) {
    const excess = `${proved ? '' : 'at least '}${moves.length - most}`;
    faults.push(`the moves are legal, but ${excess} longer than the best`);
  }

  if (faults.length > 0) return { verdict: 'mismatch', message: faults.join('; ') };
  if (result.status === 'stopped' && !proved) {
    return { verdict: 'unknown', message: describeStop(result) };
  }
  const also = moves ? ', and the moves reach it' : '';
  return { verdict: 'ok', message: `the answer is ${answer}${also}` };
}
