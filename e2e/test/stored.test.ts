// What users stored with a release must open, whole, for ever. The fixtures were written by the
// release that their folder names, and are never edited.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readDraft } from '../../apps/web/src/address/draft';
import { parseLink } from '../../apps/web/src/address/link';
import { root } from '../src/shell';

const stored = (...path) => join(root, 'e2e/test/fixtures/1.0.0', ...path);
const objects = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const read = (...path) => readFileSync(stored(...path), 'utf8');
const puzzles = (...args) =>
  spawnSync(process.execPath, [join(root, 'apps/cli/dist/main.js'), ...args], { encoding: 'utf8' });

describe.each(['zuma', 'cuberoll'])('%s', (puzzle) => {
  const generated = objects(read(puzzle, 'cases.jsonl')).map(({ expected, ...input }) => ({
    input,
    expected,
  }));
  const solved = objects(read(puzzle, 'batch.jsonl')).map(({ input, answer }) => ({
    input,
    expected: answer,
  }));

  test.each([
    ['cases.jsonl', generated],
    ['cases.csv', generated],
    ['cases.txt', generated],
    ['numbered', generated],
    ['batch.jsonl', solved],
    ['batch.csv', solved],
    ['check.jsonl', solved],
    ['check.csv', solved],
  ])(
    '%s gives its cases and their answers, and warns only of the user’s own columns',
    (file, cases) => {
      const { stdout, stderr, status } = puzzles(puzzle, 'check', stored(puzzle, file), '--json');
      expect(objects(stdout).map(({ input, expected }) => ({ input, expected }))).toEqual(cases);
      const warning = /^(batch|check)\.csv$/.test(file)
        ? 'warning: line 1: "id", "note" are ignored\n'
        : '';
      expect({ stderr, status }).toEqual({ stderr: `${warning}6 cases: 6 ok\n`, status: 0 });
    },
  );

  test.each(['batch.jsonl', 'batch.csv'])('%s gives its moves', (file) => {
    const { stdout } = puzzles(puzzle, 'check', stored(puzzle, file));
    expect(stdout).toMatch(/^line \d: ok: the answer is 2, and the moves reach it\n/);
  });

  test("batch.csv keeps the user's own columns", () => {
    const { stdout } = puzzles(puzzle, 'batch', stored(puzzle, 'batch.csv'), '--format', 'csv');
    const upToStatus = (text) => text.replace(/,(solved|unsolvable),.*/g, '');
    expect(upToStatus(stdout)).toBe(upToStatus(read(puzzle, 'batch.csv')));
  });
});

test.each(objects(read('links.jsonl')))('$link opens its case', async ({ link, input }) => {
  const { draft, fault, notice } = await parseLink(link);
  expect([fault, notice]).toEqual([undefined, undefined]);
  expect(draft.puzzle.format(readDraft(draft).position)).toEqual(input);
});
