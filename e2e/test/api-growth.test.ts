// The API only grows. The fixtures are the reports of a release, and are never edited.
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { commandOf, root, run, scratch } from '../src/shell';

const LIBRARIES = ['engine', 'core-zuma', 'core-cuberoll'];
const released = (name) =>
  readFileSync(join(root, 'e2e/test/fixtures/1.0.0/api', `${name}.api.md`), 'utf8');

const project = scratch();
afterAll(() => rmSync(project, { recursive: true }));
symlinkSync(join(root, 'e2e/node_modules'), join(project, 'node_modules'), 'junction');

/** A program that compiles only if today's package can stand in for the released one. */
function writeProof(name) {
  const [, declarations] = /```ts\n([^]*)```/.exec(released(name));
  writeFileSync(join(project, `${name}.d.ts`), declarations.replaceAll('@puzzles/', './'));
  const lines = [
    `import type * as old from './${name}';`,
    `import * as now from '@puzzles/${name}';`,
  ];
  for (const [, value] of declarations.matchAll(/^export (?:function|const|class) (\w+)/gm))
    lines.push(`now.${value} satisfies typeof old.${value};`);
  // Users both make and read values of these types, so each must fit the other.
  for (const [, type, generics] of declarations.matchAll(
    /^export (?:interface|type) (\w+)(<(?:<.*?>|[^<>])*>)?/gm,
  )) {
    const count = generics?.slice(1).replace(/<.*?>/g, '').split(',').length;
    const used = count ? `${type}<${Array(count).fill('never').join()}>` : type;
    lines.push(
      `(value: old.${used}): now.${used} => value;`,
      `(value: now.${used}): old.${used} => value;`,
      `(name: keyof old.${used}): keyof now.${used} => name;`,
    );
  }
  writeFileSync(join(project, `proof-${name}.ts`), lines.join('\n'));
  return lines.length;
}

test('the libraries have every released export, with a type that fits', () => {
  for (const name of LIBRARIES) expect(writeProof(name)).toBeGreaterThan(10);
  const tsc = commandOf(root, 'typescript', 'tsc');
  const flags = '--strict --noEmit --module preserve --target es2022 --lib es2022'.split(' ');
  expect(run(project, [...tsc, ...flags, ...LIBRARIES.map((name) => `proof-${name}.ts`)])).toBe('');
});

test('the command line has every released command and flag', () => {
  const flagsOf = (report) =>
    [...report.matchAll(/^- `(.*)`: (.*)/gm)].flatMap(([, command, flags]) =>
      flags.split(' ').map((flag) => `${command} ${flag}`),
    );
  const promised = flagsOf(released('cli'));
  expect(promised).toContain('puzzles zuma solve --json');
  const today = flagsOf(readFileSync(join(root, 'apps/cli/cli.api.md'), 'utf8'));
  expect(promised.filter((flag) => !today.includes(flag))).toEqual([]);
});
