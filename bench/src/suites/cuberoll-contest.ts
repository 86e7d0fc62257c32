import { cubeRoll, solveCubeRoll, type CubeRollPosition } from '@puzzles/core-cuberoll';
import { answerOf } from '@puzzles/engine';
import { casesOf } from '../cuberoll-cases';
import { race, time } from '../measure';
import { duration, figure, printTable } from '../report';

const WIDE_GAP = 50_000;
const REPEATS = 2000;

function isWide({ start, goal, holes }: CubeRollPosition): boolean {
  const left = Math.max(...holes.filter((hole) => hole < start).map(Number));
  const right = Math.min(...holes.filter((hole) => hole > goal).map(Number));
  return Number.isFinite(right - left) && right - left >= WIDE_GAP;
}

const rows = [2, 3].map((answer) => {
  const cases = casesOf({ seed: 1, strict: true, answer }, 20, isWide);
  const classicMs = time(() => {
    for (const position of cases) {
      const found = answerOf(solveCubeRoll(position, { algorithm: 'bfs' }));
      if (found !== answer)
        throw new Error(`bfs answers ${found} on ${cubeRoll.describe(position)}`);
    }
  });
  const [repeatedMs] = race(5, () => {
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      for (const position of cases) solveCubeRoll(position);
    }
  });
  const tunedMs = repeatedMs / REPEATS;
  return [
    answer,
    duration(classicMs / cases.length),
    `${figure((1000 * tunedMs) / cases.length)} µs`,
    figure(classicMs / tunedMs),
    'at least 1,000',
  ];
});
printTable(
  `CubeRoll, cells up to 100,000, nearest holes ${figure(WIDE_GAP)} or more apart: mean of 20 cases`,
  ['answer', 'classic bfs', 'tuned', 'times faster', 'target'],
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
