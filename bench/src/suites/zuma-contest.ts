import { deepStrictEqual } from 'node:assert';
import { findMinStep, generateZuma } from '@puzzles/core-zuma';
import { quantile, race, time } from '../measure';
import { releasedZuma } from '../released';
import { duration, figure, printTable } from '../report';
import { take } from '../take';
import { createPackedSearch } from '../zuma-bfs';

const CASES = 1000;
const ROUNDS = 5;

const solvers = {
  'packed BFS': createPackedSearch(),
  '1.1.0': (await releasedZuma()).findMinStep,
  now: findMinStep,
};

const rows = [true, false].flatMap((solvable) => {
  const options = { seed: 488, size: 16, strict: true, solvable, knobs: { hand: 5 } };
  const cases = take(generateZuma(options), CASES);
  const expected = cases.map((each) => each.expected);
  // Every side makes the same calls on the same cases, so they are equally warm.
  const sides = Object.values(solvers).map((solve) => () => {
    const answers = cases.map(({ position }) => solve(position.board, position.hand));
    deepStrictEqual(answers, expected);
  });
  const totals = race(ROUNDS, ...sides);
  return Object.entries(solvers).map(([name, solve], index) => {
    const times = cases.map(({ position }) => time(() => solve(position.board, position.hand)));
    return [
      solvable ? 'solvable' : 'unsolvable',
      name,
      duration(totals[index] / CASES),
      duration(quantile(times, 0.99)),
      figure(totals[index] / totals[totals.length - 1]),
    ];
  });
});

printTable(
  `Zuma, 16 balls and 5 in the hand: ${figure(CASES)} cases of each kind`,
  ['cases', 'solver', 'mean', '99th percentile', 'times as long as now'],
  rows,
);
