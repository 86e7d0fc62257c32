import { ALGORITHMS, allowedMemos, search } from '@puzzles/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findMinStep, generateZuma, solveZuma, zumaProblem } from '../src';
import { COLORS } from '../src/generate/recipe';
import { cases, costOf, smallCases, unsettledCases } from './cases';
import { clears, exhaustive, exhaustiveUnlimited } from './exhaustive';

const check = (arbitrary, numRuns, predicate) =>
  fc.assert(fc.property(arbitrary, predicate), { seed: 488, numRuns });

function expectExact(input, result, truth = exhaustive(input)) {
  expect(costOf(result)).toBe(truth);
  if (result.status !== 'solved') return;
  expect(result.moves).toHaveLength(truth);
  expect(clears(input, result.moves)).toBe(true);
}

// The first three are LeetCode's examples. The next three, which need a pair split, come from
// reports to LeetCode-Feedback.
test.each([
  ['WRRBBW', 'RB', -1],
  ['WWRRBBWW', 'WRBRW', 2],
  ['G', 'GGGGG', 2],
  ['RRWWRRBBRR', 'WB', 2],
  ['RRYGGYYRRYYGGYRR', 'GGBBB', 5],
  ['YGGRRGGRRGGYGGYY', 'GRRR', 3],
  ['', '', 0],
  ['RRR', '', 0],
  ['R', '', -1],
  ['wwRr', 'rW', 2],
  ['10101', '*', 4],
])('%s with %s takes %i', (board, hand, answer) => {
  expect(findMinStep(board, hand)).toBe(answer);
});

describe('the tuned path', () => {
  test('equals the exhaustive search on boards rich in pairs', () => {
    check(smallCases, 1500, (input) => expectExact(input, solveZuma(input)));
  });

  test('equals it when runs are on the board from the start', () => {
    check(unsettledCases, 500, (input) => expectExact(input, solveZuma(input)));
  });

  test('equals it with an unlimited hand', () => {
    check(
      fc.oneof(cases({ runs: 7 }), cases({ colors: 'RY', runs: 10 }), unsettledCases),
      250,
      (given) => {
        const input = { ...given, hand: '*' };
        const result = solveZuma(input);
        expect(clears(input, result.moves)).toBe(true);
        const depth = Math.min(3, result.cost);
        expect(exhaustiveUnlimited(input, depth)).toBe(depth === result.cost ? depth : Infinity);
      },
    );
  });

  test('equals it with a hand of three in a colour that the board lacks', () => {
    check(cases({ colors: 'RY', runs: 9, hand: 2 }), 40, (given) => {
      const input = { ...given, hand: `${given.hand}GGG` };
      expectExact(input, solveZuma(input));
    });
  });

  test('leaves no hand of one ball fewer that would do, when the hand is unlimited', () => {
    check(cases({ colors: 'RY', runs: 9 }), 150, ({ board }) => {
      const { cost } = solveZuma({ board, hand: '*' });
      for (let reds = 0; reds < cost; reds++) {
        const hand = 'R'.repeat(reds) + 'Y'.repeat(cost - 1 - reds);
        expect(exhaustive({ board, hand })).toBe(Infinity);
      }
    });
  });

  test('keeps its answer when a large board is mirrored or recoloured', () => {
    const generated = generateZuma({ seed: 4, size: 60 });
    for (let count = 0; count < 15; count++) {
      const { position, expected } = generated.next().value;
      const rename = (row) => row.replace(/./g, (ball) => '43210'['RYBGW'.indexOf(ball)]);
      const image = {
        board: rename([...position.board].reverse().join('')),
        hand: rename(position.hand),
      };
      expectExact(image, solveZuma(image), expected < 0 ? Infinity : expected);
    }
  });

  test('follows a plan that nests as deep as the longest board', () => {
    const half = COLORS.repeat(10).slice(0, 333);
    const board = half.replace(/./g, '$&$&') + [...half].reverse().join('').slice(1);
    expect(solveZuma({ board, hand: half.at(-1) }).cost).toBe(1);
  });
});

describe('the classic search', () => {
  const pairs = ALGORITHMS.flatMap((algorithm) =>
    allowedMemos(algorithm).map((memo) => ({ algorithm, memo })),
  );

  test.each(pairs)('equals the exhaustive search as $algorithm with $memo', (options) => {
    check(cases({ runs: 5, hand: 3 }), 30, (input) =>
      expectExact(input, solveZuma(input, options)),
    );
  });

  test.each(ALGORITHMS)('ends with an unlimited hand as %s', (algorithm) => {
    const input = { board: 'RRYYRYRR', hand: '*' };
    expectExact(input, solveZuma(input, { algorithm }), exhaustiveUnlimited(input, 3));
  });
});

test('the plain problem gives the engine the same answers', () => {
  check(cases({ runs: 5, hand: 3 }), 40, (input) => expectExact(input, search(zumaProblem(input))));
  expect(search(zumaProblem({ board: 'rrrYY', hand: 'y' })).cost).toBe(1);
  expect(() => zumaProblem({ board: 'R#', hand: 'R' })).toThrow(/ball 2/);
});
