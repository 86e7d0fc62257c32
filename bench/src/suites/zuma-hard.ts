import { strictEqual } from 'node:assert';
import { solveZuma } from '@puzzles/core-zuma';
import { answerOf, createRandom, type Result } from '@puzzles/engine';
import { median } from '../measure';
import { releasedZuma } from '../released';
import { duration, printTable } from '../report';
import { drawCase, type Kind } from '../zuma-cases';

const SETS: (Kind & { name: string; count: number; seconds: number })[] = [
  { name: '3 to 6 colours, hand *', size: 1000, colors: [3, 6], count: 10, seconds: 2 },
  {
    name: '3 to 6 colours, tight hand',
    size: 1000,
    colors: [3, 6],
    hand: [107, 114],
    count: 10,
    seconds: 2,
  },
  {
    name: '12 to 20 colours, tight hand',
    size: 200,
    colors: [12, 20],
    hand: [125, 160],
    count: 20,
    seconds: 5,
  },
];

const solvers = { '1.1.0': (await releasedZuma()).solveZuma, now: solveZuma };
const isProved = ({ status }: Result<unknown>): boolean => status !== 'stopped';

const rows = SETS.flatMap(({ name, count, seconds, ...kind }) => {
  const random = createRandom(1);
  const byCase = Array.from({ length: count }, () => {
    const input = drawCase(random, kind);
    const [before, now] = Object.values(solvers).map((solve) => {
      // Neither side pays for the other's garbage.
      globalThis.gc?.();
      return solve(input, { timeLimitMs: 1000 * seconds });
    });
    if (isProved(before) && isProved(now)) strictEqual(answerOf(now), answerOf(before));
    return [before, now];
  });
  return Object.keys(solvers).map((solver, index) => {
    const results = byCase.map((both) => both[index]);
    return [
      `${kind.size} balls, ${name}`,
      `${seconds} s`,
      solver,
      `${results.filter(isProved).length} of ${count}`,
      results.filter((result) => result.status === 'stopped' && !result.best).length,
      duration(median(results.map(({ stats }) => stats.elapsedMs))),
    ];
  });
});

printTable(
  'Zuma, the hardest kinds of board',
  ['cases', 'limit', 'solver', 'proved', 'stopped with no solution', 'median'],
  rows,
);
