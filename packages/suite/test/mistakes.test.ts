import { answerOf, definePuzzle } from '@puzzles/engine';
import { expect, test } from 'vitest';
import { deriveMistakes } from '../src';

/** `SA2` is an edge from S to A that costs 2, and `SA` one that costs 1. The way is from S to G. */
const graph = (edges, more = {}) => ({
  start: 'S',
  successors: (at) =>
    edges
      .split(' ')
      .filter(([from]) => from === at)
      .map(([, to, cost = 1]) => [to, Number(cost)]),
  isGoal: (at) => at === 'G',
  ...more,
});

const OVERSHOOTING = {
  start: 0,
  successors: (at) => [[at === 0 ? 3 : at - 1, 1]],
  isGoal: (at) => at === 2,
};

test.each([
  ['first-path', 2, 1, graph('SA SG AG')],
  ['memo-on-cycles', 4, 3, graph('SX SB XY YA AB AG BA')],
  ['greedy', 6, 3, graph('SA SB2 AG5 BG')],
  ['some-starts-only', 2, 1, graph('AB BG', { starts: ['A', 'B'] })],
  ['ignores-costs', 9, 2, graph('SG9 SA AG')],
  ['settles-early', 6, 3, graph('SB5 SA AB BG')],
  ['heuristic-too-high', 4, 3, graph('SA SG4 AG2', { heuristic: (at) => (at === 'A' ? 2 : 0) })],
  ['small-window', -1, 2, OVERSHOOTING],
  ['off-by-one', 3, 2, graph('SA AG')],
  ['no-minus-one', 0, -1, graph('SA AS')],
])('%s answers %i where %i is right', (name, wrong, right, problem) => {
  const fields = [{ name: 'unused', kind: 'integer' }];
  const puzzle = definePuzzle({ name: 'graph', fields, problem: () => problem });
  const position = { unused: 1 };
  expect(answerOf(puzzle.solve(position))).toBe(right);
  const { versions } = deriveMistakes(puzzle, [{ position }]).find((each) => each.name === name);
  const answers = new Set(versions.map((version) => version.answer(position)));
  expect([...answers].filter((answer) => answer !== right)).toEqual([wrong]);
});
