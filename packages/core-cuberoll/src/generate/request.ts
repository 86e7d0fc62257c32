import type { Described, GenerateOptions } from '@puzzles/engine';
import { checkChoice, checkObject, checkRange, InputError } from '@puzzles/engine/solver';
import { MAX_HOLES } from '../input/check';
import { JUDGE_MAX_HOLES } from '../input/strict';
import type { LayoutOptions } from './layout';
import {
  arrived,
  blocked,
  fourRolls,
  noRoom,
  overshoot,
  plain,
  productOfPrimes,
  square,
  sum,
  type Shape,
} from './shapes';
import { TRAP_NAMES, TRAPS, type Trap } from './traps';

export const SIZE = {
  description: 'digits in the distance from start to goal',
  min: 1,
  default: 5,
  strictMax: 5,
  max: 100,
};

/** Up to this many digits, every distance is factored in well under a second. */
export const MAX_FACTORED_SIZE = 40;

export const KNOBS: readonly Described[] = [
  { name: 'holes', description: 'how many holes (default: up to 6)' },
  {
    name: 'factors',
    description: 'make the distance a product of this many primes of equal length; 2 is hardest',
  },
];

/** Generator options that have been checked, as what to propose and what to keep. */
export interface Request extends LayoutOptions {
  shapes: readonly Shape[];
  answers: readonly number[];
  trap: Trap | undefined;
}

function shapesFor(answer: number): Shape[] {
  if (answer === 2) return [plain, sum, overshoot];
  if (answer === 3) return [plain, plain, noRoom];
  return [{ [-1]: blocked, 0: arrived, 1: square }[answer] ?? fourRolls];
}

export function checkRequest(options: GenerateOptions): Request {
  checkObject('options', options, '{ seed, ... }');
  const { size = SIZE.default, strict = false, solvable, answer, knobs = {} } = options;
  for (const [name, value] of Object.entries(checkObject('knobs', knobs, '{ holes, factors }'))) {
    if (value !== undefined) checkChoice('knob', name, KNOBS);
  }
  const { holes: holeCount, factors } = knobs;
  const trap =
    options.trap === undefined
      ? undefined
      : TRAPS[checkChoice('trap', options.trap, TRAP_NAMES).name];
  const mode = strict ? 'in strict mode' : undefined;
  checkRange('size', size, [SIZE.min, strict ? SIZE.strictMax : SIZE.max], mode);
  if (holeCount !== undefined) {
    checkRange('holes', holeCount, strict ? [1, JUDGE_MAX_HOLES] : [0, MAX_HOLES], mode);
  }
  if (answer !== undefined) checkRange('answer', answer, [-1, 4]);
  if (factors !== undefined) checkRange('factors', factors, [1, size], `at size ${size}`);
  if (factors !== undefined && trap) {
    throw new InputError('a trap chooses its own distances, so it cannot go with factors', 'trap');
  }
  if (factors !== undefined && factors > 1) {
    checkRange('size', size, [SIZE.min, MAX_FACTORED_SIZE], 'for a product of primes');
  }

  const answers = (trap?.answers ?? [-1, 0, 1, 2, 3, 4]).filter(
    (each) =>
      each === (answer ?? each) && each >= 0 === (solvable ?? each >= 0) && !(strict && each === 0),
  );
  // Long distances are slow to grade, so the hopeless requests that are known are refused here.
  const isNoRoom = options.trap === 'no-room';
  const isHopeless = (each: number): boolean =>
    (size > 4 && each === 4 && isNoRoom) ||
    (size > 4 && factors !== undefined && each !== 2 && each !== 3) ||
    ((holeCount ?? 2) < 2 && (each === 4 || isNoRoom));
  if (answers.every(isHopeless)) throw new InputError(noSuchCase(options));

  let shapes: Shape[];
  if (trap) shapes = [trap.shape];
  else if (factors !== undefined) shapes = [productOfPrimes(factors)];
  else if (answers.length === 1) shapes = shapesFor(answers[0]);
  // A start on the goal, and four rolls, are too rare to belong in an ordinary mix.
  else shapes = answers.filter((each) => each !== 0 && each !== 4).flatMap(shapesFor);
  return { size, strict, holeCount, shapes, answers, trap };
}

export function noSuchCase({
  size,
  solvable,
  answer,
  trap,
  strict,
  knobs,
}: GenerateOptions): string {
  const wanted = Object.entries<unknown>({ size, solvable, answer, trap, strict, ...knobs })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name} ${String(value)}`);
  return `no CubeRoll case was found with ${wanted.join(', ')}; ask for less`;
}
