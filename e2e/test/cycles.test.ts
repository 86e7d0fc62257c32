// No source file imports itself by way of others, not even for a type. A dynamic import is no link:
// it loads a file that may rightly depend on the one that asks for it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { root } from '../src/shell';

function importsOf(file) {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
  return source.statements
    .map((statement) => statement.moduleSpecifier?.text ?? '')
    .filter((name) => name.startsWith('.'))
    .flatMap((name) => ['.ts', '.tsx'].map((suffix) => join(dirname(file), name + suffix)))
    .filter(existsSync);
}

function cyclesAmong(files, linksOf) {
  const finished = new Set();
  const cycles = [];
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file]);
    else if (!finished.has(file)) {
      for (const next of linksOf(file)) visit(next, [...path, file]);
      finished.add(file);
    }
  }
  for (const file of files) visit(file, []);
  return cycles;
}

test('a cycle is found, with its files', () => {
  const links = { a: ['b', 'd'], b: ['c', 'd'], c: ['b'], d: [] };
  expect(cyclesAmong(['a'], (file) => links[file])).toEqual([['b', 'c', 'b']]);
});

test("a file's imports are found", () => {
  const [file, imported] = ['search.ts', 'options.ts'].map((name) =>
    join(root, 'packages/engine/src', name),
  );
  expect(importsOf(file)).toContain(imported);
});

const sources = ['packages', 'apps'].flatMap((parent) =>
  readdirSync(join(root, parent)).map((name) => `${parent}/${name}/src`),
);

test.each(sources)('%s has no import cycle', (folder) => {
  const files = readdirSync(join(root, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(root, folder, name));
  expect(files).not.toEqual([]);
  const cycles = cyclesAmong(files, importsOf);
  expect(cycles.map((cycle) => cycle.map((file) => relative(root, file)).join(' > '))).toEqual([]);
});
