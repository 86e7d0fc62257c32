import { deepStrictEqual, ok } from 'node:assert';
import { searchAnytime, statesAlong } from '@puzzles/engine';
import { byCopying } from '../problems/fifteen-puzzle';
import { chosenInstances } from '../problems/korf';
import { duration, figure, printTable } from '../report';

const runs = chosenInstances().map(({ id, tiles, moves }) => {
  const problem = byCopying(tiles);
  const result = searchAnytime(problem, { maxNodes: 200_000 });
  ok(result.status !== 'unsolvable');
  const [best, lowerBound] =
    result.status === 'solved' ? [result, result.cost] : [result.best, result.lowerBound];
  ok(best, `no solution for instance ${id}`);
  deepStrictEqual(statesAlong(problem, best).at(-1), [...tiles.keys()]);
  ok(lowerBound <= moves && moves <= best.moves.length);
  return {
    above: best.moves.length / moves - 1,
    below: 1 - lowerBound / moves,
    ms: result.stats.elapsedMs,
  };
});

const mean = (name: 'above' | 'below' | 'ms'): number =>
  runs.reduce((sum, run) => sum + run[name], 0) / runs.length;
const percent = (share: number): string => `${figure(100 * share)}%`;

printTable(
  `searchAnytime on ${runs.length} of Korf's 15-puzzles: Manhattan distance, 200,000 nodes each`,
  ['above the optimum', 'at worst', 'lower bound below it', 'time each'],
  [
    [
      percent(mean('above')),
      percent(Math.max(...runs.map(({ above }) => above))),
      percent(mean('below')),
      duration(mean('ms')),
    ],
  ],
);
