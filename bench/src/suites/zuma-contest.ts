import { strictEqual } from 'node:assert';
import { generateZuma, solveZuma, type ZumaInput } from '@puzzles/core-zuma';
import { answerOf } from '@puzzles/engine';
import { median, quantile, time } from '../measure';
import { duration, figure, printTable } from '../report';

function contestCases(count: number, solvable: boolean): ZumaInput[] {
  const cases = generateZuma({ seed: 488, size: 16, strict: true, solvable, knobs: { hand: 5 } });
  return Array.from({ length: count }, () => cases.next().value.position);
}

const sets = { solvable: contestCases(1000, true), unsolvable: contestCases(1000, false) };
printTable(
  'Zuma, 16 balls and 5 in the hand (target: about 0.2 ms median, 30 ms worst)',
  ['cases', 'median', '99th percentile', 'worst'],
  Object.entries(sets).map(([name, cases]) => {
    const times = cases.map((input) => time(() => solveZuma(input)));
    return [
      `${cases.length} ${name}`,
      ...[0.5, 0.99, 1].map((share) => duration(quantile(times, share))),
    ];
  }),
);

/** A row for each of the first `count` cases on which the classic search takes over a second. */
function slowRows(cases: ZumaInput[], count: number): (string | number)[][] {
  const rows = [];
  // Only hands of many colours give it enough to try.
  for (const input of cases.filter(({ hand }) => new Set(hand).size >= 4)) {
    const classic = solveZuma(input, { algorithm: 'dfs', maxStates: Infinity });
    const { elapsedMs } = classic.stats;
    if (elapsedMs < 1000) continue;
    const answer = answerOf(solveZuma(input));
    strictEqual(answerOf(classic), answer);
    const tuned = median(Array.from({ length: 9 }, () => time(() => solveZuma(input))));
    rows.push([
      `${input.board} ${input.hand}`,
      answer,
      duration(elapsedMs),
      duration(tuned),
      figure(elapsedMs / tuned),
    ]);
    if (rows.length === count) break;
  }
  return rows;
}

printTable(
  'Zuma, where the classic search takes over a second (target: 1,000 times)',
  ['case', 'answer', 'classic', 'tuned', 'times faster'],
  [
    ...slowRows([{ board: 'RRGGBBYYWWRRGGBB', hand: 'RGBYW' }], 1),
    ...slowRows(sets.unsolvable, 2),
    ...slowRows(sets.solvable, 3),
  ],
);
