import { createRandom } from '@puzzles/engine';
import { expect, test } from 'vitest';
import { cubeRoll, getMinimumSteps } from '../src';
import { solveFlawed } from '../src/mistakes/flaw';
import { exhaustiveAnswer } from './exhaustive';

const { judge } = cubeRoll;
const suite = await judge.loadSuite();
const mistakes = await judge.loadMistakes();

test('the suite opens cheapest first, and holds no case twice', () => {
  const weights = suite.slice(0, 150).map(({ position }) => judge.workload(position));
  expect(weights).toEqual(weights.toSorted((a, b) => a - b));
  expect(new Set(suite.map(({ position }) => JSON.stringify(position))).size).toBe(suite.length);
});

test('its answers are those of the problem that the mistakes vary, when it has no flaw', () => {
  for (const { position, expected } of suite) {
    expect(solveFlawed(position, {})?.length ?? -1).toBe(expected);
  }
});

test('and of plain search, where that is quick', () => {
  const short = suite.filter(({ position }) => Math.abs(position.goal - position.start) <= 100);
  expect(short.length).toBeGreaterThan(50);
  for (const { position, expected } of short) expect(exhaustiveAnswer(position)).toBe(expected);
});

test('a disguise keeps the answer, and TopCoder could send it', () => {
  const random = createRandom(1);
  for (const { position, expected } of suite) {
    const fields = cubeRoll.format(judge.disguise(position, random));
    const { start, goal, holes } = cubeRoll.parse(fields, { strict: true });
    expect(getMinimumSteps(start, goal, holes)).toBe(expected);
  }
});

test.each(mistakes)('each version of $name fails the suite, and can say why', ({ versions }) => {
  for (const { answer, explain } of versions) {
    const failed = suite.find(({ position, expected }) => answer(position) !== expected);
    expect(explain(failed.position)).toMatch(/^Here [^.]+\d[^.]*\.$/);
  }
});

test('a program that checks only the landing cell has a family, and rolls past many holes', () => {
  const { versions } = mistakes.find(({ name }) => name === 'passes-holes');
  const holes = Array.from({ length: 25 }, (_, at) => 20 + at).filter(
    (at) => at !== 30 && at !== 32,
  );
  const endless = versions.find(({ family }) => family === 'landing');
  expect(endless.answer(cubeRoll.parse({ start: 30, goal: 32, holes }))).toBe(3);
});
