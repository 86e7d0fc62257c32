import { cubeRoll } from '@puzzles/core-cuberoll';
import { expect, test } from 'vitest';
import { CLASSIC } from '../src/lab/entrants';
import { MAX_MOMENTS, recordSearch } from '../src/lab/recording';
import { follow, growTree, spread } from '../src/lab/tree';

const between = (goal: number) => ({ start: 0, goal, holes: [-1, goal + 1] });

test.each(CLASSIC)('the tree of $name holds its solution', ({ options }) => {
  const { moments, answer, moves } = recordSearch(cubeRoll, between(6), options);
  expect(answer).toBe(3);
  const tree = growTree(moments);
  expect(follow(tree.root, moves)?.depth).toBe(3);

  const { places, leaves } = spread(tree);
  const tips = tree.nodes.filter(({ children }) => children.length === 0);
  const slots = tips.map((tip) => Math.floor((places.get(tip) ?? NaN) * leaves));
  expect(slots.toSorted((a, b) => a - b)).toEqual(tips.map((_, index) => index));
});

test('a long search is cut short, and claims no answer', () => {
  const { moments, answer } = recordSearch(cubeRoll, between(99_999), { algorithm: 'bfs' });
  expect([moments.length, answer]).toEqual([MAX_MOMENTS, undefined]);
});

test('a cheaper path takes a state off the frontier where it was', () => {
  const made = { type: 'generate', move: '', state: '' } as const;
  const { nodes } = growTree([
    { type: 'expand', id: 0, state: '' },
    { ...made, id: 1, parent: 0 },
    { ...made, id: 2, parent: 0 },
    { type: 'expand', id: 2, state: '' },
    { ...made, id: 1, parent: 2 },
  ]);
  expect(nodes.map(({ kind }) => kind)).toEqual(['expanded', 'superseded', 'expanded', 'frontier']);
});
