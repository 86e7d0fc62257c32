import { InputError, type GenerateOptions } from '@puzzles/engine';
import { describe, expect, test } from 'vitest';
import { cubeRoll, generateCubeRoll, solveCubeRoll } from '../src';
import { fits } from '../src/generate/fits';
import { expectAnswer, take } from './cases';
import { exhaustiveAnswer, type SmallCase } from './exhaustive';

const generated = (options: Omit<GenerateOptions, 'seed'>, count: number) =>
  take(generateCubeRoll({ seed: 1, ...options }), count);

/** The case with each hole moved `cells` further from the trip. */
const widened = ({ start, goal, holes }: SmallCase, cells: number): SmallCase => ({
  start,
  goal,
  holes: holes.map((hole) => (hole < start ? hole - cells : hole + cells)),
});

const confined = ({ start, goal }: SmallCase): SmallCase => ({
  start,
  goal,
  holes: [Math.min(start, goal) - 1, Math.max(start, goal) + 1],
});

const TRAPS = [undefined, ...cubeRoll.generator.traps.map(({ name }) => name)];

test('a seed fixes the cases', () => {
  const lines = (seed: number, size: number) =>
    take(generateCubeRoll({ seed, size }), 2).map(({ position }) => cubeRoll.describe(position));
  expect([...lines(1, 3), ...lines(1, 20)]).toMatchInlineSnapshot(`
    [
      "cube at -501, goal at 21, hole at 30",
      "cube at -169, goal at -577, holes at -168, -1557",
      "cube at 29298167861732399557, goal at 45898889138611015319, holes at 72728583179940124083, 45898889138611015320",
      "cube at 25226102684375674989, goal at 76672495169968553777, holes at 76672495169968553786, 99854826187346162415, 25226102684375674986",
    ]
  `);
  expect(lines(2, 3)).not.toEqual(lines(1, 3));
});

test('the expected answer is that of the exhaustive search, and the mix has every common one', () => {
  const cases = generated({ size: 2 }, 500);
  for (const { position, expected } of cases) {
    expect(expected).toBe(exhaustiveAnswer(position as SmallCase));
  }
  expect(cases.map(({ expected }) => expected)).toEqual(expect.arrayContaining([-1, 1, 2, 3]));
});

describe.each(TRAPS)('with trap %s', (trap) => {
  test.each([1, 2, 3, 4, 5])("strict cases of size %d are within TopCoder's limits", (size) => {
    for (const { position } of generated({ size, trap, strict: true }, 100)) {
      expect(cubeRoll.parse(cubeRoll.format(position), { strict: true })).toEqual(position);
    }
  });

  test.each([1, 16, 30, 100])('cases of size %d are valid, and of that size', (size) => {
    for (const { position, expected } of generated({ size, trap }, 15)) {
      expectAnswer(position, solveCubeRoll(position), expected);
      const digits = `${BigInt(position.goal) - BigInt(position.start)}`.replace('-', '').length;
      expect(trap === 'four-rolls' ? [2, 3, 4] : [size]).toContain(digits);
    }
  });
});

test.each<[string, (position: SmallCase, answer: number) => boolean]>([
  ['overshoot', (position, answer) => answer < exhaustiveAnswer(confined(position))],
  ['no-room', (position, answer) => exhaustiveAnswer(widened(position, 1)) < answer],
  ['four-rolls', (position) => exhaustiveAnswer(position) === 4],
])('every %s case springs its trap', (trap, isSprung) => {
  for (const { position, expected } of generated({ size: 2, trap }, 200)) {
    expect(isSprung(position as SmallCase, expected)).toBe(true);
  }
});

test.each([-1, 0, 1, 2, 3, 4])('answer %d can be asked for at any size', (answer) => {
  for (const size of [1, 5, 24, 100]) {
    expect(generated({ size, answer }, 5).map(({ expected }) => expected)).toEqual(
      Array(5).fill(answer),
    );
  }
});

test.each([true, false])('solvable: %s', (solvable) => {
  expect(generated({ solvable }, 200).filter(({ expected }) => expected >= 0 !== solvable)).toEqual(
    [],
  );
});

test.each<[number, Partial<GenerateOptions>]>([
  [0, {}],
  [0, { answer: 3 }],
  [0, { trap: 'overshoot' }],
  [1, { strict: true, solvable: false }],
  [2, { strict: true, trap: 'no-room' }],
  [50, { strict: true }],
  [50, { strict: true, size: 1, trap: 'four-rolls' }],
  [5000, { size: 1 }],
])('%d holes can be asked for with %o', (holes, options) => {
  const counts = generated({ ...options, knobs: { holes } }, 20).map(
    ({ position }) => position.holes.length,
  );
  expect(counts).toEqual(Array(20).fill(holes));
});

test.each([1, 2, 3])('a distance can be a product of %d primes', (factors) => {
  for (const { position } of generated({ size: 7, knobs: { factors } }, 20)) {
    let rest = Math.abs(Number(position.goal) - Number(position.start));
    let count = 1;
    for (let divisor = 2; divisor * divisor <= rest; divisor++) {
      for (; rest % divisor === 0 && rest > divisor; count++) rest /= divisor;
    }
    expect(count).toBe(factors);
  }
});

test.each<[Partial<GenerateOptions>, string]>([
  [{ seed: 0.5 }, 'seed'],
  [{ size: 101 }, 'size must be a whole number from 1 to 100, not 101'],
  [{ size: 6, strict: true }, 'from 1 to 5 in strict mode'],
  [{ answer: 5 }, 'answer must be a whole number from -1 to 4'],
  [{ trap: 'toString' }, 'choose from overshoot, no-room, four-rolls'],
  [{ knobs: { colors: 3 } }, 'no knob "colors"'],
  [{ size: 41, knobs: { factors: 2 } }, 'from 1 to 40 for a product of primes'],
  [{ trap: 'no-room', knobs: { factors: 2 } }, 'cannot go with factors'],
  [{ answer: 2, solvable: false }, 'no CubeRoll case was found with solvable false, answer 2'],
  [{ answer: 0, strict: true }, 'no CubeRoll case'],
  [{ answer: 3, trap: 'four-rolls' }, 'no CubeRoll case'],
  [{ answer: 4, knobs: { holes: 0 } }, 'no CubeRoll case'],
  [{ solvable: false, knobs: { holes: 0 } }, 'no CubeRoll case'],
  [{ answer: 4, size: 40, knobs: { factors: 2 } }, 'no CubeRoll case'],
  [{ answer: 4, size: 40, trap: 'no-room' }, 'no CubeRoll case'],
])('%o is refused', (options, words) => {
  expect(() => generated(options, 1)).toThrow(InputError);
  expect(() => generated(options, 1)).toThrow(words);
});

test.each([
  [{ knobs: { holes: 3 } }, 15],
  [{ size: 20, knobs: { factors: 2 } }, 2053 * 2063 * 2069],
  [{ size: 20, knobs: { factors: 3 } }, 2053 * 2063],
  [{ knobs: { factors: 1 } }, 0],
  [{ trap: 'overshoot' }, 5],
  [{ trap: 'no-room' }, 5],
  [{ trap: 'four-rolls' }, 3],
])('%o fits its own cases, and not a distance of %d with no room', (asked, goal) => {
  const options = { seed: 1, ...asked };
  expect(fits(generateCubeRoll(options).next().value.position, options)).toBe(true);
  expect(fits({ start: 0, goal, holes: [-1, goal + 1] }, options)).toBe(false);
});
