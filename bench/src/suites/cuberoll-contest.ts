import { cubeRoll, solveCubeRoll, type CubeRollPosition } from '@puzzles/core-cuberoll';
import { answerOf } from '@puzzles/engine';
import { createLineSearch } from '../cuberoll-bfs';
import { casesOf } from '../cuberoll-cases';
import { race } from '../measure';
import { figure, printTable } from '../report';

const LAST_CELL = 100_000;
const WIDE_GAP = 50_000;
const CASES = 300;
const ROUNDS = 5;

function isWide({ start, goal, holes }: CubeRollPosition): boolean {
  const left = Math.max(...holes.filter((hole) => hole < start).map(Number));
  const right = Math.min(...holes.filter((hole) => hole > goal).map(Number));
  return Number.isFinite(right - left) && right - left >= WIDE_GAP;
}

const searchLine = createLineSearch(LAST_CELL);

const rows = [2, 3].map((answer) => {
  const cases = casesOf({ seed: 1, strict: true, answer }, CASES, isWide);
  // Both sides make the same calls on the same cases, so they are equally warm.
  const side = (solve: (position: CubeRollPosition) => number) => () => {
    for (const position of cases) {
      if (solve(position) !== answer) throw new Error(`wrong on ${cubeRoll.describe(position)}`);
    }
  };
  const [searchMs, tunedMs] = race(
    ROUNDS,
    side(searchLine),
    side((position) => answerOf(solveCubeRoll(position))),
  );
  const each = (ms: number): string => `${figure((1000 * ms) / CASES)} µs`;
  return [answer, each(searchMs), each(tunedMs), figure(searchMs / tunedMs)];
});
printTable(
  `CubeRoll, cells up to 100,000, nearest holes ${figure(WIDE_GAP)} or more apart: mean of ${figure(CASES)} cases`,
  ['answer', 'typed-array BFS', 'tuned', 'times faster'],
  rows,
);

const lines = casesOf({ seed: 2, strict: true }, 50_000).map((position) =>
  cubeRoll.format(position),
);
const [parseMs, bothMs] = race(
  9,
  () => lines.forEach((fields) => cubeRoll.parse(fields)),
  () => lines.forEach((fields) => cubeRoll.solve(cubeRoll.parse(fields))),
);
printTable(
  `CubeRoll, the generator's mix within TopCoder's limits: mean of ${figure(lines.length)} cases`,
  ['parse', 'parse and solve'],
  [[parseMs, bothMs].map((ms) => `${figure((1000 * ms) / lines.length)} µs`)],
);
