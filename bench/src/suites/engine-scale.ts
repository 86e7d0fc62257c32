import { strictEqual } from 'node:assert';
import { search, type Algorithm } from '@puzzles/engine';
import { median, time } from '../measure';
import { mapLoop } from '../problems/map-loop';
import { numberWeb } from '../problems/number-web';
import { duration, figure, printTable } from '../report';

const LARGE = 20_000_000;

const exhaust = (algorithm: Algorithm, size: number): number =>
  time(() =>
    strictEqual(search(numberWeb(size), { algorithm, maxStates: size }).stats.stored, size),
  );

function mapOutcome(): string {
  try {
    return `${mapLoop(numberWeb(LARGE))} states`;
  } catch (error) {
    return String(error);
  }
}

// First, while the process's peak is still this search's own.
const before = process.memoryUsage.rss();
const elapsed = exhaust('bfs', LARGE);
const bytes = (process.resourceUsage().maxRSS * 1024 - before) / LARGE;

const afresh = (algorithm: Algorithm, size: number): number => {
  gc?.();
  return exhaust(algorithm, size);
};
const growth = (
  [
    ['bfs', LARGE, elapsed],
    ['dijkstra', LARGE / 2, afresh('dijkstra', LARGE / 2)],
  ] as const
).map(([algorithm, size, large]) => {
  const small = median([0, 1, 2].map(() => afresh(algorithm, size / 10)));
  return [algorithm, figure(size), duration(large), duration(small), figure(large / small)];
});

printTable(
  'BFS over 20 million integer states',
  ['engine', 'peak bytes a state', 'Map loop'],
  [[duration(elapsed), figure(bytes), mapOutcome()]],
);
printTable('Ten times the states', ['algorithm', 'states', 'time', 'at a tenth', 'ratio'], growth);
