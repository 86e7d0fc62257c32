// Runs the examples in the source's comments. A `// => text` is a line that one prints, where `...`
// matches anything. The docs test does the same for the reference.
import { readdirSync, readFileSync } from 'node:fs';
import { format } from 'node:util';
import { expect, test } from 'vitest';
import * as engine from '../src';
import * as solver from '../src/solver';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8').replaceAll('\r', '');
const blocksOf = (text) => [...text.matchAll(/^```[jt]s\n([^]*?)^```/gm)].map(([, code]) => code);
const IMPORT = /^import (\{.*\}) from '@puzzles\/(?:engine\/)?(engine|solver)';/gm;
const AsyncFunction = (async () => {}).constructor;

const examples = readdirSync(new URL('../src', import.meta.url), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) =>
    blocksOf(read(`../src/${file}`).replace(/^ *\* ?/gm, '')).map((code) => ({ file, code })),
  );

test.each(examples)('the example in $file prints what it says', async ({ code }) => {
  const printed = [];
  const run = new AsyncFunction(
    'engine',
    'solver',
    'console',
    code.replace(IMPORT, 'const $1 = $2;'),
  );
  await run(engine, solver, { log: (...values) => printed.push(format(...values)) });
  const promised = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => line).join('\n');
  const pattern = promised.split('...').map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  expect(promised).not.toBe('');
  expect(printed.join('\n')).toMatch(new RegExp(`^${pattern.join('.*')}$`));
});

test('every public function is called in an example', () => {
  const code = [...examples.map(({ code }) => code), ...blocksOf(read('../../../docs/engine.md'))];
  const functions = Object.keys({ ...engine, ...solver }).filter((name) => /^[a-z]/.test(name));
  expect(functions).toContain('search');
  expect(functions.filter((name) => !code.some((text) => text.includes(`${name}(`)))).toEqual([]);
});
