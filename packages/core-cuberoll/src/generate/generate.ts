import type { GeneratedCase, GenerateOptions } from '@puzzles/engine';
import { createRandom, drawEndlessly, type Random } from '@puzzles/engine/solver';
import { judgeObjection } from '../input/strict';
import type { CubeRollPosition } from '../rules';
import { tripOf } from '../trip';
import { solveByNumberTheory } from '../tuned/solve';
import { layOut } from './layout';
import { checkRequest, MAX_FACTORED_SIZE, noSuchCase, type Request } from './request';
import { arrived, fourRolls } from './shapes';
import type { Grade } from './traps';

/** Proposals in a row that may fail before the options are taken to contradict each other. */
const MAX_PROPOSALS = 5000;
/** What grading a distance too long to factor may cost. It is work, not time, so runs agree. */
const MAX_NODES = 20;

export function graderFor(size: number): Grade {
  const limits = size > MAX_FACTORED_SIZE ? { maxNodes: MAX_NODES } : {};
  return (trip) => {
    const result = solveByNumberTheory(trip, limits);
    return result.status === 'solved' ? result.cost : undefined;
  };
}

function propose(random: Random, request: Request): GeneratedCase<CubeRollPosition> | undefined {
  const { size, strict, trap, answers } = request;
  const shape = random.pick(request.shapes);
  const outline = shape(random, size);
  const hasOwnSize = shape === arrived || shape === fourRolls;
  if (!hasOwnSize && (outline.distance <= 0n || `${outline.distance}`.length !== size)) {
    return undefined;
  }
  const position = layOut(random, outline, request);
  if (!position || (strict && judgeObjection(position))) return undefined;

  const grade = graderFor(size);
  const trip = tripOf(position);
  const expected = trip ? grade(trip) : -1;
  if (expected === undefined || !answers.includes(expected)) return undefined;
  return trap && trip && !trap.isSprung(trip, expected, grade) ? undefined : { position, expected };
}

/**
 * An endless series of cases, each with the answer that the solver proved. The same options give the
 * same cases on every platform. Above 40 digits, only cases that need little factoring are kept.
 *
 * @throws `InputError` if an option is not valid, or when no case can be found that fits them all.
 */
export function generateCubeRoll(
  options: GenerateOptions,
): Generator<GeneratedCase<CubeRollPosition>, never> {
  const request = checkRequest(options);
  const random = createRandom(options.seed);
  return drawEndlessly(() => propose(random, request), MAX_PROPOSALS, noSuchCase(options));
}
