import { cubeRoll } from '@puzzles/core-cuberoll';
import { zuma } from '@puzzles/core-zuma';
import { definePuzzle } from '@puzzles/engine';
import { describe, expect, test } from 'vitest';
import { describeStep } from '../src/lab/captions';
import { CLASSIC } from '../src/lab/entrants';
import { MAX_MOMENTS, recordSearch, type Recording } from '../src/lab/recording';
import { growTree, pathTo, spread } from '../src/lab/tree';

const between = (goal: number) => ({ start: 0, goal, holes: [-1, goal + 1] });
const wholeTree = (recording: Recording) => growTree(recording, recording.moments.length);

function captionsOf(recording: Recording) {
  return Array.from({ length: recording.moments.length + 1 }, (_, at) =>
    describeStep(recording, at, growTree(recording, at)),
  );
}

describe.each(CLASSIC)('the tree of $name', ({ options }) => {
  test('ends at a solution, and gives each leaf a place of its own', () => {
    const recording = recordSearch(cubeRoll, between(6), options);
    expect(recording.answer).toBe(3);
    const tree = wholeTree(recording);
    expect(tree.current).toMatchObject({ kind: 'goal', depth: 3 });

    const { places, leaves } = spread(tree);
    const tips = tree.nodes.filter(({ children }) => children.length === 0);
    const slots = tips.map((tip) => Math.floor((places.get(tip) ?? NaN) * leaves));
    expect(slots.toSorted((a, b) => a - b)).toEqual(tips.map((_, index) => index));
  });

  test('holds boards, and not the keys of the solver', () => {
    const tree = wholeTree(recordSearch(zuma, zuma.parse({ board: 'RRBB', hand: 'RB' }), options));
    const boards = pathTo(tree.current).map(({ position }) => position);
    expect(boards).toMatchObject([
      { board: 'RRBB' },
      { board: expect.stringMatching(/^[RB]+$/) },
      { board: '' },
    ]);
  });
});

test('a long search is cut short, and claims no answer', () => {
  const { moments, answer } = recordSearch(cubeRoll, between(99_999), {
    algorithm: 'bfs',
    memo: 'exact',
  });
  expect([moments.length, answer]).toEqual([MAX_MOMENTS, undefined]);
});

test('a cheaper path takes a state off the frontier where it was', () => {
  const made = { type: 'generate', move: '', position: '', cost: 0, isGoal: false } as const;
  const { nodes } = wholeTree({
    method: CLASSIC[0].options,
    start: '',
    measure: 'moves',
    answer: undefined,
    built: undefined,
    moments: [
      { type: 'expand', id: 0 },
      { ...made, id: 1, parent: 0 },
      { ...made, id: 2, parent: 0 },
      { type: 'expand', id: 2 },
      { ...made, id: 1, parent: 2 },
    ],
  });
  expect(nodes.map(({ kind }) => kind)).toEqual(['expanded', 'superseded', 'expanded', 'frontier']);
});

test.each([
  ['iddfs', /is cut: .*, and this pass allows only 1 move\.$/],
  ['dfs', /is cut: .*, so it cannot beat the known solution, which takes \d moves\.$/],
] as const)('a caption of %s says why a node was cut', (algorithm, caption) => {
  const captions = captionsOf(recordSearch(cubeRoll, between(6), { algorithm, memo: 'exact' }));
  expect(captions).toContainEqual(expect.stringMatching(caption));
});

test('where moves have costs, the captions give the cost', () => {
  const stairs = definePuzzle({
    name: 'stairs',
    fields: [{ name: 'top', kind: 'integer' }],
    problem: ({ top }) => ({
      start: 0,
      moves: (stair: number) => (stair < top ? [1] : []),
      apply: (stair: number) => stair + 1,
      cost: () => 1.25,
      isGoal: (stair) => stair === top,
    }),
  });
  const recording = recordSearch(stairs, stairs.parse({ top: '2' }), {
    algorithm: 'dijkstra',
    memo: 'exact',
  });
  expect(captionsOf(recording).at(-1)).toBe('The search is over: a cost of 2.5, 1 1.');
});

test.each([
  ['bfs', /1 move so far\. It is next because, of the \d+ that wait, it has waited longest\.$/],
  ['astar', /so far \+ at least \d more = \d\. It is next because, .* none has a smaller sum/],
] as const)('a caption of %s says why a node is next', (algorithm, caption) => {
  const captions = captionsOf(recordSearch(cubeRoll, between(6), { algorithm, memo: 'exact' }));
  expect(captions).toContainEqual(expect.stringMatching(caption));
});
