import { expect, test } from 'vitest';
import { answerOf, checkSolveOptions, createSearch, InputError, LimitError, search } from '../src';
import { line, tree } from './graphs';

class Cell {
  row = 0;
}

const bySuccessors = (successors) => ({ moves: undefined, apply: undefined, successors });

test.each([
  [{ cost: () => -1 }, {}, /cost\(\) returned -1; return a number that is 0 or more/],
  [{ cost: () => NaN }, { algorithm: 'dfs' }, /cost\(\) returned NaN/],
  [{ heuristic: () => NaN }, {}, /heuristic\(\) returned NaN; return a lower bound/],
  [{ heuristic: () => undefined }, { algorithm: 'idastar' }, /heuristic\(\) returned undefined/],
  [{ start: new Set() }, {}, /is an instance of Set.*needs a key\(state\)/],
  [{ start: [new Cell()] }, { algorithm: 'dfs' }, /holds an instance of Cell/],
  [{ start: new (class Row extends Array {})() }, {}, /is an instance of Row/],
  [{ start: [Object.assign([1], { turn: 0 })] }, {}, /an array with the property "turn"/],
  [{ start: Object.assign(new Uint8Array(2), { turn: 0 }) }, {}, /the property "turn"/],
  [{ start: { next: () => 1 } }, {}, /holds a function/],
  [{ start: undefined }, { algorithm: 'dfs', memo: 'none' }, /a state is undefined; set start/],
  [{ start: undefined, starts: new Set([0]) }, {}, /starts must be an array/],
  [{ moves: () => undefined }, {}, /moves\(\) returned undefined; return an array/],
  [{ moves: undefined, successors: () => [] }, {}, /cannot have apply\(\) too/],
  [bySuccessors(() => [1]), {}, /successors\(\) gave 1; give pairs/],
  [bySuccessors(() => [[1]]), {}, /successors\(\) gave the cost undefined/],
  [bySuccessors(() => [[1, -1]]), { algorithm: 'dfs' }, /successors\(\) gave the cost -1/],
  [bySuccessors(() => 1), {}, /successors\(\) returned 1; return an array/],
  [bySuccessors(() => []), { algorithm: 'bfs' }, /bfs counts moves .* costs in successors/],
  [{ key: () => ({}) }, {}, /key\(\) returned an object/],
  [{ apply: () => undefined }, {}, /make apply\(\) return the next state/],
  [{ moves: [1] }, {}, /moves must be a function/],
  [{ cost: () => 1 }, { algorithm: 'bfs' }, /bfs counts moves/],
  [{ cost: () => 1 }, { algorithm: 'iddfs' }, /iddfs counts moves/],
  [{ undo: () => undefined }, { algorithm: 'astar' }, /astar .* cannot work in place/],
  [{}, { algorithm: 'beam' }, /algorithm must be one of bfs, dfs/],
  [{}, { algorithm: 'bfs', memo: 'bounded' }, /bfs does not go with memo bounded/],
  [{}, { algorithm: 'astar', memo: () => new Map() }, /astar does not go with your own memo/],
  [{}, { algorithm: 'dfs', memo: () => ({}) }, /must return get, set and size/],
  [{}, { maxNodes: -1 }, /maxNodes must be a whole number/],
  [{}, { maxDepth: 1.5 }, /maxDepth must be a whole number/],
  [{}, { maxStates: 0 }, /maxStates must be a whole number, 1 or more/],
  [{}, { timeLimitMs: NaN }, /timeLimitMs must be a number/],
  [{}, { signal: true }, /signal must be an AbortSignal/],
  [{}, { timeout: 5 }, /no option "timeout" here; use one of .*timeLimitMs/],
  [{}, { best: { cost: -1, moves: [] } }, /best must be a solution/],
  [{}, null, /options must be an object/],
])('refuses %o with options %o', (change, options, message) => {
  const attempt = () => search({ ...line(3), ...change }, options);
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

test('the tuned path takes no memo', () => {
  expect(() => checkSolveOptions({ memo: 'exact' })).toThrow(/auto takes no memo/);
  expect(() => checkSolveOptions({ algorithm: 'dfs', memo: 'exact' })).not.toThrow();
});

test('a search that threw gives no verdict afterwards', () => {
  const stepper = createSearch({ ...line(3), cost: () => -1 });
  expect(() => stepper.step(0)).toThrow(/1 or more/);
  expect(() => stepper.step()).toThrow(/cost/);
  expect(() => stepper.step()).toThrow(/create a new one/);
});

test('answerOf throws rather than guess', () => {
  expect(answerOf(search(line(3)))).toBe(3);
  expect(answerOf(search({ ...line(3), moves: () => [] }))).toBe(-1);
  expect(() => answerOf(search(tree, { maxNodes: 3 }))).toThrow(LimitError);
});

test('instanceof tells the errors and their subclasses apart', () => {
  class RowError extends InputError {}
  expect(new RowError('x')).toBeInstanceOf(InputError);
  expect(new RowError('x')).toBeInstanceOf(RowError);
  expect(new InputError('x')).not.toBeInstanceOf(RowError);
  expect(new InputError('x')).not.toBeInstanceOf(LimitError);
  expect(new Error('x')).not.toBeInstanceOf(InputError);
});
