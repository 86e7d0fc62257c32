import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { commandOf, NPM, root, run, scratch } from '../src/shell';

const project = scratch();
const PUBLINT = commandOf(join(root, 'e2e'), 'publint', 'publint');
const ATTW = commandOf(join(root, 'e2e'), '@arethetypeswrong/cli', 'attw');
const tarball = (name) => readdirSync(project).find((file) => file.startsWith(`puzzles-${name}-`));
const LIBRARIES = ['engine', 'core-zuma', 'core-cuberoll'];

function runScript(name, text) {
  writeFileSync(join(project, name), text);
  return run(project, [process.execPath, name]);
}

function compile(files) {
  const flags = ['--strict', '--module', 'node16', '--target', 'es2022', '--lib', 'es2022'];
  run(project, [...commandOf(root, 'typescript', 'tsc'), ...flags, ...files]);
}

beforeAll(() => {
  const tarballs = run(root, [...NPM, 'run', '-s', 'pack', '--', project])
    .trim()
    .split('\n');
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, [...NPM, 'install', '--offline', '--no-audit', '--no-fund', ...tarballs]);
});
afterAll(() => rmSync(project, { recursive: true }));

describe.each([...LIBRARIES, 'cli'])('@puzzles/%s', (name) => {
  const folder = join(project, 'node_modules/@puzzles', name);

  test('ships its docs and licence, and depends on the engine at most', () => {
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(['LICENSE', 'README.md', 'dist']));
    const { dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    expect(Object.keys(dependencies)).toEqual(name.startsWith('core-') ? ['@puzzles/engine'] : []);
  });

  test('passes publint and are-the-types-wrong', () => {
    expect(run(project, [...PUBLINT, 'run', '--strict', tarball(name)])).toMatch(/All good/);
    const verdict = name === 'cli' ? /does not contain types/ : /No problems found/;
    expect(run(project, [...ATTW, '--no-definitely-typed', tarball(name)])).toMatch(verdict);
  });
});

const SOLVE_BOTH =
  "console.log([findMinStep('WWRRBBWW', 'WRBRW'), getMinimumSteps(-1, 14, [-2, 15])].join());";
const IMPORTS = `
  import { getMinimumSteps } from '@puzzles/core-cuberoll';
  import { findMinStep } from '@puzzles/core-zuma';`;

test('both puzzles solve from ESM', () => {
  expect(runScript('esm.mjs', IMPORTS + SOLVE_BOTH)).toBe('2,4\n');
});

test('both puzzles solve from CommonJS', () => {
  const requires = IMPORTS.replace(/import (.*) from (.*);/g, 'const $1 = require($2);');
  expect(runScript('commonjs.cjs', requires + SOLVE_BOTH)).toBe('2,4\n');
});

test('both puzzles solve from strict TypeScript, in either module system', () => {
  const source = `${IMPORTS}
    import { solveCubeRoll } from '@puzzles/core-cuberoll';
    import { search, type Result } from '@puzzles/engine';
    declare const console: { log(text: string): void };
    const result: Result<bigint> = solveCubeRoll({ start: 0n, goal: 5, holes: [] });
    // @ts-expect-error Only a solved result has moves.
    void result.moves;
    const counted = search({ start: 0, moves: () => [1], apply: (n, step) => n + step, isGoal: (n) => n > 2 });
    if (counted.status === 'solved') counted.moves satisfies number[];
    ${SOLVE_BOTH}`;
  const files = ['typed.mts', 'typed.cts'];
  for (const file of files) writeFileSync(join(project, file), source);
  compile(files);
  for (const file of ['typed.mjs', 'typed.cjs'])
    expect(run(project, [process.execPath, file])).toBe('2,4\n');
});

// Each was checked against the version that it is named for, and is never edited afterwards.
test('the consumer program of every released version compiles and runs', () => {
  const folder = join(root, 'e2e/test/fixtures/consumers');
  const files = readdirSync(folder).flatMap((name) =>
    ['.mts', '.cts'].map((extension) => {
      const file = name.replace(/\.ts$/, extension);
      copyFileSync(join(folder, name), join(project, file));
      return file;
    }),
  );
  expect(files).toEqual(expect.arrayContaining(['1.0.0.mts', '1.1.0.cts']));
  compile(files);
  for (const file of files)
    expect(run(project, [process.execPath, file.replace(/ts$/, 'js')]), file).toBe('passed\n');
});

test('instanceof holds across packages and between the two builds', () => {
  const script = `${IMPORTS}
    import { createRequire } from 'node:module';
    import * as esm from '@puzzles/engine';
    const require = createRequire(import.meta.url);
    const cjs = require('@puzzles/engine');
    const thrownBy = (work) => { try { work(); } catch (error) { return error; } };
    const stopped = require('@puzzles/core-zuma').solveZuma({ board: 'RRB', hand: 'RBB' }, { maxNodes: 0, maxDepth: 0 });
    console.log([
      cjs.InputError !== esm.InputError,
      thrownBy(() => findMinStep('#', '')) instanceof cjs.InputError,
      thrownBy(() => require('@puzzles/core-cuberoll').getMinimumSteps(0.5, 1, [])) instanceof esm.InputError,
      thrownBy(() => cjs.answerOf(stopped)) instanceof esm.LimitError,
    ].join());`;
  expect(runScript('errors.mjs', script)).toBe('true,true,true,true\n');
});

test.each([
  ['zuma', 'WRRBBW RB\nWWRRBBWW WRBRW\n', '-1\n2\n'],
  ['cuberoll', '5 1 3\n10 21 38 45\n', '-1\n2\n'],
])('the command solves %s on two workers', (puzzle, input, answers) => {
  const command = [
    ...commandOf(project, '@puzzles/cli', 'puzzles'),
    puzzle,
    'batch',
    '--workers',
    '2',
  ];
  expect(run(project, command, { input: input.repeat(200) })).toBe(answers.repeat(200));
});

test.each([
  ['findMinStep', 'core-zuma', /runLength/, /holes|LeetCode 488/],
  ['getMinimumSteps', 'core-cuberoll', /holes/, /runLength|TopCoder SRM 507/],
])(
  'a Vite app that imports %s gets neither the other puzzle nor the descriptor',
  async (name, from, wanted, unwanted) => {
    const input = join(project, `${name}.js`);
    writeFileSync(input, `import { ${name} } from '@puzzles/${from}'; globalThis.solve = ${name};`);
    const { output } = await build({
      root: project,
      logLevel: 'silent',
      build: { write: false, rolldownOptions: { input } },
    });
    expect(output[0].code).toMatch(wanted);
    expect(output[0].code).not.toMatch(unwanted);
  },
);
