import { InputError, replay, type Puzzle, type Result } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { readAnswer, type ReadCase } from '@puzzles/formats';
import {
  boundsOf,
  costOf,
  describeAmount,
  describeStop,
  measureOf,
  roundCost,
  type Measure,
} from '@puzzles/reporting';

/** What `check` makes of a case. It is `unknown` where a stopped search leaves a claim open. */
export interface Judgement {
  verdict: 'ok' | 'mismatch' | 'unknown';
  message: string;
}

/** The answer that a case claims. Throws an `InputError` for a case that claims nothing. */
export function expectedOf(
  { expected, moves }: ReadCase,
  measure: Measure = 'moves',
): number | undefined {
  if (expected === undefined) {
    if (moves) return undefined;
    throw new InputError('there is nothing to check: the case has neither expected nor moves');
  }
  const answer = readAnswer(expected);
  if (answer !== undefined && (measure === 'cost' || Number.isInteger(answer))) return answer;
  const wanted = measure === 'cost' ? 'a cost' : 'a number of moves';
  throw new InputError(`expected must be -1 or ${wanted}, not ${quote(expected)}`);
}

/** What the moves cost, or why they are no solution. */
function tryMoves(
  puzzle: Puzzle,
  position: unknown,
  given: readonly unknown[],
): { cost?: number; fault?: string } {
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
    return { fault: `move ${played.index + 1} (${move}) is illegal: ${played.reason}` };
  }
  if (unreadable !== undefined) return { fault: unreadable };
  if (played.status === 'solved') return { cost: roundCost(costOf(played.steps)) };
  const left = puzzle.describe(played.position);
  return { fault: `the moves are legal, but do not finish: they leave ${left}` };
}

/** Holds a case's `expected` and `moves` against what the search proved. */
export function judge(
  puzzle: Puzzle,
  position: unknown,
  record: ReadCase,
  result: Result<unknown>,
): Judgement {
  const measure = measureOf(puzzle, position);
  const expected = expectedOf(record, measure);
  // No moves at all is how a list of moves says that there is no solution.
  const claimsNone =
    record.moves?.length === 0 && (expected === -1 || result.status === 'unsolvable');
  const moves = claimsNone ? undefined : record.moves;
  const { cost, fault } = moves ? tryMoves(puzzle, position, moves) : {};
  const { least, most } = boundsOf(result, cost);
  const proved = least === most;
  const answer = least === Infinity ? -1 : least;

  const faults: string[] = [];
  const claimed = expected === -1 ? Infinity : expected && roundCost(expected);
  if (claimed !== undefined && (claimed < least || claimed > most)) {
    const truth = proved ? answer : claimed < least ? `at least ${least}` : `at most ${most}`;
    const solvable =
      !proved && claimed === Infinity
        ? `a solution of ${describeAmount(most, measure)} exists`
        : '';
    faults.push(`expected ${expected ?? ''}, but ${solvable || `the answer is ${truth}`}`);
  }
  if (fault !== undefined) faults.push(fault);
  else if (cost !== undefined && cost > most) {
    const excess = `${proved ? '' : 'at least '}${roundCost(cost - most)}`;
    const worse = measure === 'moves' ? `${excess} longer` : `cost ${excess} more`;
    faults.push(`the moves are legal, but ${worse} than the best`);
  }

  if (faults.length > 0) return { verdict: 'mismatch', message: faults.join('; ') };
  if (result.status === 'stopped' && !proved) {
    return { verdict: 'unknown', message: describeStop(result, measure) };
  }
  const also = moves ? ', and the moves reach it' : '';
  return { verdict: 'ok', message: `the answer is ${answer}${also}` };
}
