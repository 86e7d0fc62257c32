import { InputError, search } from '@puzzles/engine';
import { expect, test } from 'vitest';
import { cubeRoll, cubeRollProblem, getMinimumSteps, reachableRolls, replayCubeRoll } from '../src';

const good = { start: 1, goal: 5, holes: [9] };

const USES = {
  format: (position) => cubeRoll.format(position),
  initialState: (position) => cubeRoll.initialState(position),
  move: (position) => cubeRoll.move(position, 1n),
  isSolved: (position) => cubeRoll.isSolved(position),
  solve: (position) => cubeRoll.solve(position),
  shrink: (position) => cubeRoll.shrink(position),
  describe: (position) => cubeRoll.describe(position),
  describeStep: (before) => cubeRoll.describeStep({ before, move: 1n, after: good }),
  notes: (position) => cubeRoll.notes(position),
  explain: (position) => cubeRoll.explain(position, 1, [4n]),
  arguments: (position) => cubeRoll.judge.arguments(position),
  cubeRollProblem,
};

const BAD_POSITIONS = [
  undefined,
  null,
  '1 5 9',
  {},
  { ...good, start: 1.5 },
  { ...good, start: '1' },
  { ...good, goal: 2 ** 53 },
  { ...good, goal: 10n ** 100n },
  { ...good, holes: undefined },
  { ...good, holes: [NaN] },
];

test.each(Object.entries(USES))('%s refuses a bad position with an InputError', (_, use) => {
  use(good);
  for (const position of BAD_POSITIONS) expect(() => use(position)).toThrow(InputError);
});

test('a bad roll, case or request is an InputError too', () => {
  for (const bad of [undefined, null, 1.5]) {
    expect(() => cubeRoll.move(good, bad)).toThrow(InputError);
    expect(() => reachableRolls(bad)).toThrow(InputError);
    expect(() => reachableRolls({ ...good, start: bad })).toThrow(InputError);
    expect(() => cubeRoll.parse(bad)).toThrow(InputError);
    expect(() => cubeRoll.generate(bad)).toThrow(InputError);
  }
});

test('the plain problem has the right answer, with open sides and blocked ways too', () => {
  for (let goal = -16; goal <= 16; goal++) {
    for (const holes of [[], [0], [3], [-1], [17], [-1, 17], [-17, 1], [-20, 25]]) {
      const position = { start: 0, goal, holes };
      for (const algorithm of ['bfs', 'astar'] as const) {
        const result = search(cubeRollProblem(position), { algorithm });
        const answer = getMinimumSteps(0, goal, holes);
        expect(result).toMatchObject(answer < 0 ? { status: 'unsolvable' } : { cost: answer });
        if (answer >= 0) expect(replayCubeRoll(position, result.moves).status).toBe('solved');
      }
    }
  }
});
