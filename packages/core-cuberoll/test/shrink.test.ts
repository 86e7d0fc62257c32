import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cubeRoll, generateCubeRoll, getMinimumSteps, type CubeRollPosition } from '../src';
import { looseCase, runs, take, tightCase } from './cases';

type Fails = (position: CubeRollPosition) => boolean;

const answerTo = ({ start, goal, holes }: CubeRollPosition): number =>
  getMinimumSteps(start, goal, holes);

function minimal(position: CubeRollPosition, fails: Fails): CubeRollPosition {
  for (const simpler of cubeRoll.shrink(position))
    if (fails(simpler)) return minimal(simpler, fails);
  return position;
}

const sortedCells = ({ start, goal, holes }: CubeRollPosition): number[] => [
  ...[start, goal].map(Number),
  ...holes.map(Number).sort((a, b) => a - b),
];

const neverOvershoots: Fails = (position) => {
  const [low, high] = [position.start, position.goal].map(Number).sort((a, b) => a - b);
  const answer = answerTo(position);
  return answer > 0 && answer < answerTo({ ...position, holes: [low - 1, high + 1] });
};

const seesOneCellTooMany: Fails = (position) => {
  const holes = position.holes.map((hole) => Number(hole) + (hole < position.start ? -1 : 1));
  return answerTo(position) > 0 && answerTo({ ...position, holes }) !== answerTo(position);
};

test.each<[string, string | undefined, Fails, number[][]]>([
  [
    'never overshoots',
    'overshoot',
    neverOvershoots,
    [
      [1, 4, 5],
      [2, 5, 1],
    ],
  ],
  ['allows one cell too many', 'no-room', seesOneCellTooMany, [[2, 5, 1, 6]]],
  ['never answers 4', 'four-rolls', (position) => answerTo(position) === 4, [[2, 17, 1, 18]]],
  ['jumps holes', undefined, (position) => answerTo(position) === -1, [[1, 3, 2]]],
])('a solution that %s is shown its least failure', (_, trap, fails, least) => {
  const cases = take(generateCubeRoll({ seed: 3, strict: true, trap }), 150);
  const failures = cases.map(({ position }) => position).filter(fails);
  expect(failures.length).toBeGreaterThan(10);
  for (const failure of failures)
    expect(least).toContainEqual(sortedCells(minimal(failure, fails)));
});

test('a failure that needs a long distance shrinks to the exact threshold', () => {
  const fails: Fails = ({ start, goal }) => BigInt(goal) - BigInt(start) >= 2n ** 53n;
  const position = { start: -(10n ** 40n), goal: 10n ** 30n + 7n, holes: [5, 10n ** 50n] };
  expect(minimal(position, fails)).toEqual({ start: 1, goal: 2n ** 53n + 1n, holes: [] });
});

test('every candidate is strictly simpler, so shrinking ends', () => {
  const measure = (position: CubeRollPosition): number[] => {
    const cells = sortedCells(position);
    const [start, goal] = cells;
    const lowest = Math.min(...cells);
    const span = Math.max(...cells) - lowest;
    return [cells.length, Math.abs(goal - start), span, Math.abs(lowest - 1), Number(goal < start)];
  };
  fc.assert(
    fc.property(fc.oneof(tightCase(500), looseCase(40)), (position) => {
      const before = measure(position);
      const changes = [...cubeRoll.shrink(position)].map(
        (simpler) =>
          measure(simpler)
            .map((value, at) => value - before[at])
            .find((change) => change !== 0) ?? 0,
      );
      expect(changes.filter((change) => change >= 0)).toEqual([]);
    }),
    runs(500),
  );
});

test("a case within TopCoder's limits shrinks only to such cases", () => {
  for (const { position } of take(generateCubeRoll({ seed: 4, size: 2, strict: true }), 40)) {
    for (const simpler of cubeRoll.shrink(position)) {
      expect(cubeRoll.parse(cubeRoll.format(simpler), { strict: true })).toEqual(simpler);
    }
  }
});
