import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, scratch } from './program';

const has = (program) => spawnSync(program, ['--version']).status === 0;

async function packageOf(puzzle, flags) {
  const folder = scratch('problem');
  const words = [puzzle, 'generate', '--seed', '1', '--package', folder, ...flags.split(' ')];
  const { code, stderr } = await run(words);
  expect(code, stderr).toBe(0);
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const data = (group) =>
    readdirSync(join(folder, 'data', group))
      .filter((name) => name.endsWith('.in'))
      .map((name) => `data/${group}/${name}`)
      .map((path) => ({ input: read(path), answer: read(path.replace(/in$/, 'ans')) }));
  const validator = join(folder, 'input_validators/validate.py');
  const accepts = (input) => {
    const { status } = spawnSync('python3', ['-S', validator], { input });
    expect(status).toBeOneOf([42, 43]);
    return status === 42;
  };
  return { folder, stderr, read, samples: data('sample'), secrets: data('secret'), accepts };
}

/** A puzzle whose answer is its field `n`. */
const own = (fields, more = '') =>
  scratch(
    'own.mjs',
    `export default { name: 'own', title: '50% & more_', fields: [${fields}], ${more}
      problem: ({ n }) => ({ start: 0, moves: () => [1], apply: (at) => at + 1, isGoal: (at) => at === n }) };`,
  );
const N = "{ name: 'n', type: 'integer', range: [1, 40] }";

describe.runIf(has('python3') && has('g++'))('a problem package', () => {
  test.each([
    ['zuma', ['RRR G\n', 'RX G\n', 'R GGGGGG\n', 'R  G\n', 'R G', 'R G\n\n']],
    ['cuberoll', ['1 2\n', '1 2 2\n', '1 2 100001\n', '1 2 03\n', '1 2 3 \n', '1 2 3\r\n']],
  ])('of %s has a right solution and a strict validator', async (puzzle, bad) => {
    const { folder, samples, secrets, accepts } = await packageOf(puzzle, '--count 60');
    const program = join(folder, 'program');
    spawnSync('g++', ['-O1', '-o', program, join(folder, 'submissions/accepted/solution.cpp')]);
    const cases = [...samples, ...secrets];
    for (const { input, answer } of cases)
      expect(spawnSync(program, { input, encoding: 'utf8' }).stdout, input).toBe(answer);
    expect(new Set(cases.map(({ input }) => input)).size).toBe(cases.length);
    expect([samples.length, accepts(secrets[0].input)]).toEqual([3, true]);
    expect(bad.filter(accepts)).toEqual([]);
  });

  test("has a validator of the fields' limits, and the user's text stays text", async () => {
    const fields = `${N},
      { name: 'grid', type: 'character[][]', alphabet: '#.', length: [1, 2], innerLength: [1, 2], rectangular: true },
      { name: 'ids', type: 'long[]', range: [-5, 5], length: [0, 2], distinct: true }`;
    const { read, secrets, accepts, stderr } = await packageOf(own(fields), '--solvable --count 6');
    const good = ['7\n2\n2\n# .\n2\n. .\n2\n-5 0\n', '1\n1\n1\n#\n0\n\n', secrets[0].input];
    expect(good.filter(accepts)).toEqual(good);
    const slips = [
      ['7', '41'],
      ['# .', '# x'],
      ['# .', '#.'],
      ['2\n. .', '1\n.'],
      ['-5 0', '0 0'],
      ['-5 0', '-5'],
      ['-5', '-6'],
    ];
    expect(slips.filter(([from, to]) => accepts(good[0].replace(from, to)))).toEqual([]);
    expect(read('problem_statement/problem.en.tex')).toContain('\\problemname{50\\% \\& more\\_}');
    expect(stderr).toContain('put a right solution in submissions/accepted');
  });

  test("has the judge's format, and a validator that takes what is like its cases", async () => {
    const judge = `judge: { programFormat: {
      cases: 'counted', input: ({ n }) => 'o'.repeat(n), output: (answer, at) => 'Case #' + at + ': ' + answer } },`;
    const { secrets, accepts } = await packageOf(own(N, judge), '--solvable --count 30');
    const [count, ...rows] = secrets[0].input.trimEnd().split('\n');
    expect(Number(count)).toBe(rows.length);
    expect(secrets[0].answer).toBe(
      rows.map((row, at) => `Case #${at + 1}: ${row.length}\n`).join(''),
    );
    const inputs = [
      secrets[0].input,
      `2\n${rows[0]}\n`,
      `1\n${rows[0]}x\n`,
      `1\n${'o'.repeat(41)}\n`,
    ];
    expect(inputs.map(accepts)).toEqual([true, false, false, false]);
  });
});

test('a package is never written into a folder that holds anything', async () => {
  const folder = scratch('problem');
  mkdirSync(folder);
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  const { code, stderr } = await run(['zuma', 'generate', '--package', folder]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('already holds notes.txt')]);
  expect(existsSync(join(folder, 'problem.yaml'))).toBe(false);
});
