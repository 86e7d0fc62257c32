import { InputError, type Fields } from '@puzzles/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cubeRoll, getMinimumSteps, solveCubeRoll, type CubeRollPosition } from '../src';
import { runs } from './cases';

const VALID = { start: '10', goal: '21', holes: ['38', '45'] };

function expectRefusal(action: () => unknown, field: string | undefined, words: string): void {
  expect(action).toThrow(InputError);
  expect(action).toThrow(
    expect.objectContaining({ field, message: expect.stringContaining(words) }),
  );
}

describe('parse', () => {
  test.each<Fields>([
    { start: 10, goal: ' 21 ' },
    { start: '+10', goal: `${'0'.repeat(200)}21` },
    { holes: '38,45' },
    { holes: ' 38  45 ' },
    { holes: '{38, 45}' },
    { holes: '[38; 45]' },
  ])('reads %o as the clean case', (change) => {
    expect(cubeRoll.parse({ ...VALID, ...change })).toEqual({
      start: 10,
      goal: 21,
      holes: [38, 45],
    });
  });

  test.each([[undefined], [''], ['{}'], [[]]])('reads holes %o as none', (holes) => {
    expect(cubeRoll.parse({ ...VALID, holes }).holes).toEqual([]);
  });

  test('gives a number exactly where that is safe', () => {
    const holes = ['-0', '\u22125', '9007199254740991', '9007199254740992', '-9007199254740993'];
    expect(cubeRoll.parse({ ...VALID, holes }).holes).toEqual([
      0,
      -5,
      2 ** 53 - 1,
      2n ** 53n,
      -(2n ** 53n) - 1n,
    ]);
  });

  test.each<[Fields, string, string]>([
    [{ start: undefined }, 'start', 'start is missing'],
    [{ goal: ' ' }, 'goal', 'goal is empty'],
    [{ goal: '1.5' }, 'goal', 'goal must be a whole number, not "1.5"'],
    [{ goal: '0x10' }, 'goal', 'whole number'],
    [{ goal: '-' }, 'goal', 'whole number'],
    [{ goal: ['1'] }, 'goal', 'goal must be a whole number, not a list'],
    [{ goal: 2 ** 53 }, 'goal', 'too large for a number to hold exactly'],
    [{ start: '1.23457E+18' }, 'start', 'a spreadsheet may have rounded'],
    [{ holes: '1 1,23457E+18' }, 'holes', 'a spreadsheet may have rounded'],
    [{ start: '9'.repeat(101) }, 'start', 'start has 101 digits; the limit is 100'],
    [{ holes: ['1', ''] }, 'holes', 'hole 2 is empty'],
    [{ holes: '1, x' }, 'holes', 'hole 2 must be a whole number, not "x"'],
    [{ holes: Array(100_001).fill('1') }, 'holes', 'the limit is 100000'],
  ])('refuses bad case %#', (change, field, words) => {
    expectRefusal(() => cubeRoll.parse({ ...VALID, ...change }), field, words);
  });

  test.each<[Fields, string, string]>([
    [{ start: '0' }, 'start', 'start is 0; TopCoder sends cells from 1 to 100000'],
    [{ holes: ['38', '100001'] }, 'holes', 'hole 2 is 100001'],
    [{ goal: '10' }, 'goal', 'goal repeats cell 10'],
    [{ holes: ['38', '38'] }, 'holes', 'hole 2 repeats cell 38'],
    [{ holes: [] }, 'holes', 'there are 0 holes'],
    [
      { holes: Array.from({ length: 51 }, (_, at) => `${100 + at}`) },
      'holes',
      'there are 51 holes',
    ],
  ])('refuses case %# only in strict mode', (change, field, words) => {
    expect(cubeRoll.parse({ ...VALID, ...change })).toHaveProperty('holes');
    expectRefusal(() => cubeRoll.parse({ ...VALID, ...change }, { strict: true }), field, words);
  });

  test('is the inverse of format, up to the limits', () => {
    const cell = fc
      .oneof(fc.bigInt(-99n, 99n), fc.bigInt(1n - 10n ** 100n, 10n ** 100n - 1n))
      .map(String);
    fc.assert(
      fc.property(fc.record({ start: cell, goal: cell, holes: fc.array(cell) }), (fields) => {
        expect(cubeRoll.format(cubeRoll.parse(fields))).toEqual(fields);
      }),
      runs(300),
    );
  });

  test('reads a roll as it is written in text and in JSON', () => {
    expect(['+36', '36', 36, '-25'].map((roll) => cubeRoll.parseMove(roll))).toEqual([
      36n,
      36n,
      36n,
      -25n,
    ]);
    expect([36n, -25n].map((roll) => cubeRoll.formatMove(roll))).toEqual(['+36', '-25']);
    expect(cubeRoll.serializeMove(36n)).toBe('36');
    expectRefusal(() => cubeRoll.parseMove('R@2'), 'roll', 'roll must be a whole number');
  });
});

describe('the library', () => {
  test.each<[unknown, string | undefined, string]>([
    [null, undefined, 'a case must be an object'],
    [{ start: 1.5, goal: 2, holes: [] }, 'start', 'not 1.5'],
    [{ start: NaN, goal: 2, holes: [] }, 'start', 'not NaN'],
    [{ start: 1, goal: 1e18, holes: [] }, 'goal', 'give it as a bigint'],
    [{ start: 1, goal: '2', holes: [] }, 'goal', 'a number or a bigint, not "2"'],
    [{ start: 1, goal: -(10n ** 100n), holes: [] }, 'goal', 'limit of 100'],
    [{ start: 1, goal: 2 }, 'holes', 'holes must be an array'],
    [{ start: 1, goal: 2, holes: Array(2) }, 'holes', 'hole 1 is missing'],
    [{ start: 1, goal: 2, holes: Array(100_001).fill(9) }, 'holes', 'the limit is 100000'],
  ])('refuses bad case %#', (input, field, words) => {
    expectRefusal(() => solveCubeRoll(input as CubeRollPosition), field, words);
  });

  test('refuses a memo on the tuned path, even when a hole settles the case', () => {
    const blocked = { start: 1, goal: 5, holes: [3] };
    expectRefusal(() => solveCubeRoll(blocked, { memo: 'exact' }), 'memo', 'auto');
  });

  test('takes the largest case, and leaves it as it was', () => {
    const edge = 10n ** 100n - 1n;
    const holes = Object.freeze(Array.from({ length: 100_000 }, (_, at) => edge - BigInt(at)));
    expect(getMinimumSteps(-edge, 1n, holes)).toBe(1);
  });
});
