import { strictEqual } from 'node:assert';
import { generateZuma, solveZuma, type ZumaInput } from '@puzzles/core-zuma';
import { answerOf } from '@puzzles/engine';
import { median, quantile, time } from '../measure';
import { duration, figure, printTable } from '../report';

const CLASSIC_LIMIT_MS = 10_000;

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

const rows = [
  { board: 'RRGGBBYYWWRRGGBB', hand: 'RGBYW' },
  ...sets.solvable.slice(0, 6),
  ...sets.unsolvable.slice(0, 6),
].flatMap((input) => {
  const classic = solveZuma(input, {
    algorithm: 'dfs',
    timeLimitMs: CLASSIC_LIMIT_MS,
    maxStates: 2e7,
  });
  const { elapsedMs } = classic.stats;
  if (elapsedMs < 1000) return [];
  const answer = answerOf(solveZuma(input));
  if (classic.status !== 'stopped') strictEqual(answerOf(classic), answer);
  const tuned = median(Array.from({ length: 9 }, () => time(() => solveZuma(input))));
  const over = classic.status === 'stopped' ? 'over ' : '';
  return [
    [
      `${input.board} ${input.hand}`,
      answer,
      over + duration(elapsedMs),
      duration(tuned),
      over + figure(elapsedMs / tuned),
    ],
  ];
});
printTable(
  'Zuma, where the classic search takes over a second (target: 1,000 times)',
  ['case', 'answer', 'classic', 'tuned', 'times faster'],
  rows,
);
