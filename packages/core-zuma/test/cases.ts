import fc from 'fast-check';
import { solveZuma } from '../src';
import { randomBoard } from '../src/generate/boards';

/** Boards made of runs, most of them one ball short of vanishing: pairs, for a run length of 3. */
export function cases({ runLength = 3, colors = 'RYB', runs = 7, hand = 3 } = {}) {
  const color = fc.constantFrom(...colors);
  const length = fc.oneof(fc.constant(runLength - 1), fc.integer({ min: 1, max: runLength - 1 }));
  const board = fc
    .array(fc.tuple(fc.integer({ min: 1, max: colors.length - 1 }), length), {
      maxLength: runs,
      size: 'max',
    })
    .map((steps) => {
      let at = 0;
      return steps
        .map(([step, count]) => colors[(at += step) % colors.length].repeat(count))
        .join('');
    });
  return fc.record({
    board,
    hand: fc
      .array(color, { minLength: Math.max(0, hand - 2), maxLength: hand })
      .map((balls) => balls.join('')),
    runLength: fc.constant(runLength),
  });
}

export const smallCases = fc.oneof(
  cases({ runs: 9, hand: 3 }),
  cases({ runs: 6, hand: 4 }),
  cases({ colors: 'RY', runs: 11, hand: 5 }),
  cases({ colors: 'RYBG', runs: 8, hand: 3 }),
  cases({ runLength: 2, runs: 9, hand: 4 }),
  cases({ runLength: 4, colors: 'RY', runs: 6, hand: 4 }),
  cases({ runLength: 9, colors: 'RY', runs: 4, hand: 3 }),
);

/** Any balls at all, so runs may be on the board from the start. */
export const unsettledCases = fc.record({
  board: fc.stringMatching(/^[RYB]{0,12}$/),
  hand: fc.stringMatching(/^[RYB]{0,3}$/),
  runLength: fc.integer({ min: 2, max: 4 }),
});

export const costOf = (result) => ({ solved: result.cost, unsolvable: Infinity })[result.status];

/** A random board, and what an unlimited hand spends on it, with two balls changed and some `spare`. */
export function tightCase(random, { size, colors, spare }) {
  const board = randomBoard(random, { size, colors, runLength: 3 }, 60);
  const hand = solveZuma({ board, hand: '*' }).moves.map(({ color }) => color);
  for (let changed = 0; changed < 2; changed++) hand.splice(random.integer(0, hand.length - 1), 1);
  for (let added = 0; added < 2 + spare; added++) hand.push(random.pick(colors));
  return { board, hand: hand.join('') };
}
