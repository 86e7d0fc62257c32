import { createRandom } from '@puzzles/engine';
import { expect, test } from 'vitest';
import { findMinStep, zuma } from '../src';
import { solveFlawed } from '../src/mistakes/flaw';
import { exhaustive } from './exhaustive';

const { judge } = zuma;
const suite = await judge.loadSuite();
const mistakes = await judge.loadMistakes();
const upTo = (work) => suite.filter(({ position }) => judge.workload(position) <= work);

test('the suite opens cheapest first, and holds no case twice', () => {
  const weights = suite.slice(0, 150).map(({ position }) => judge.workload(position));
  expect(weights).toEqual(weights.toSorted((a, b) => a - b));
  expect(new Set(suite.map(({ position }) => JSON.stringify(position))).size).toBe(suite.length);
});

test('its answers are those of the solver, and of plain search where that is quick', () => {
  for (const { position, expected } of suite) {
    expect(findMinStep(position.board, position.hand)).toBe(expected);
  }
  for (const { position, expected } of upTo(25_000)) {
    expect(exhaustive(position)).toBe(expected < 0 ? Infinity : expected);
  }
});

test('without a flaw, the problem that the mistakes vary is the right one', () => {
  for (const { position, expected } of suite) {
    expect(solveFlawed(position, {})?.length ?? -1).toBe(expected);
  }
});

test('a disguise keeps the answer, and LeetCode could send it', () => {
  const random = createRandom(1);
  for (const { position, expected } of suite) {
    const fields = zuma.format(judge.disguise(position, random));
    const { board, hand } = zuma.parse(fields, { strict: true });
    expect(findMinStep(board, hand)).toBe(expected);
  }
});

test.each(mistakes)('each version of $name fails the suite, as stored', ({ versions }) => {
  for (const { answer, onSuite } of versions) {
    expect(onSuite).toHaveLength(suite.length);
    const first = suite.findIndex(({ expected }, at) => (onSuite[at] ?? expected) !== expected);
    expect(first).toBeGreaterThanOrEqual(0);
    expect(answer(suite[first].position)).toBe(onSuite[first]);
    const light = upTo(300);
    for (const each of light) expect(answer(each.position)).toBe(onSuite[suite.indexOf(each)]);
  }
});
