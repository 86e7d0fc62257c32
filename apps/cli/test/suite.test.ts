// Each puzzle's suite and catalogue, through the code that `stress` runs.
import { readdirSync } from 'node:fs';
import { cubeRoll } from '@puzzles/core-cuberoll';
import { zuma } from '@puzzles/core-zuma';
import { answerOf } from '@puzzles/engine';
import { createPlan, runStress } from '@puzzles/stress';
import { describe, expect, test } from 'vitest';
import { objects, run, scratch } from './program';

const contestantOf = (solve) => ({
  call: async (position) => ({ kind: 'answer', value: solve(position) }),
  restart: () => undefined,
});

const stress = (puzzle, solve, seed, count = 250) =>
  runStress(createPlan(puzzle, { generate: { seed }, count }), contestantOf(solve), {
    shrinkTimeMs: Infinity,
  });

describe.each([zuma, cubeRoll])('$name', async (puzzle) => {
  const suite = await puzzle.judge.loadSuite();
  const mistakes = await puzzle.judge.loadMistakes();
  const exact = (position) => answerOf(puzzle.solve(position));
  const places = new Map(suite.map(({ position }, index) => [position, index]));

  /** Stored answers save minutes here. The core's own tests hold them to the version's `answer`. */
  const solverOf = (version) => (position) =>
    (version.onSuite && places.has(position)
      ? version.onSuite[places.get(position)]
      : version.answer(position)) ?? exact(position);

  test.each(mistakes)('$name fails the suite, and is named', async (mistake) => {
    const { name, description, versions } = mistake;
    const { verdict, failure } = await stress(puzzle, solverOf(versions[0]), name.length);
    expect(verdict).toBe('wrongAnswer');
    expect(failure.mistake).toMatchObject({ name, description });
    expect(failure.mistake.explanation).toMatch(/^Here [^.]+\.$/);
  });

  test('the first cases are the suite, whatever the seed', async () => {
    for (const seed of [-7, 1, 2 ** 40]) {
      const sent = [];
      for await (const each of createPlan(puzzle, {
        generate: { seed },
        count: suite.length,
      }).cases()) {
        sent.push({ position: each.position, expected: each.expected });
      }
      expect(sent).toEqual(suite);
    }
  });

  test('a right solution passes', async () => {
    expect(await stress(puzzle, exact, 1, 500)).toMatchObject({ verdict: 'passed', cases: 500 });
  });

  test('a mistake that is in no catalogue is not given a name', async () => {
    const { verdict, failure } = await stress(puzzle, (each) => Math.max(exact(each), 0), 1);
    expect([verdict, failure.mistake]).toEqual(['wrongAnswer', undefined]);
  });

  test('generate --suite writes the suite, which check passes in strict mode', async () => {
    const written = await run(`${puzzle.name} generate --suite`);
    expect(written.stderr).toBe('');
    expect(objects(written)).toEqual(
      suite.map(({ position, expected }) => ({ ...puzzle.format(position), expected })),
    );
    expect((await run(`${puzzle.name} check --strict`, written.stdout)).code).toBe(0);
  });
});

test('generate --suite goes on with generated cases if more are asked for', async () => {
  const folder = scratch('cases');
  expect((await run(['zuma', 'generate', '--suite', '--count=253', '--dir', folder])).code).toBe(0);
  expect(readdirSync(folder)).toHaveLength(2 * 253);
});

test('generate --suite cannot be narrowed', async () => {
  expect(await run('zuma generate --suite --size 4')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--suite cannot go with --size'),
  });
});
