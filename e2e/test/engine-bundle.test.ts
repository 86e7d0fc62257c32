// A page that only searches must not pay for the rest of the engine.
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { root, scratch } from '../src/shell';

const project = scratch();
afterAll(() => rmSync(project, { recursive: true }));
symlinkSync(join(root, 'e2e/node_modules'), join(project, 'node_modules'), 'junction');

/** The functions and classes that a bundle of these exports of the engine declares. */
async function declaredBy(names) {
  const entry = join(project, 'entry.js');
  writeFileSync(entry, `export ${names} from '@puzzles/engine';`);
  const [{ output }] = await build({
    root: project,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, lib: { entry, formats: ['es'] } },
  });
  return [...output[0].code.matchAll(/^(?:(?:async )?function\*?|class|var|const) (\w+)/gm)].map(
    ([, name]) => name,
  );
}

test('importing search alone brings in none of the rest', async () => {
  const rest = [
    ...['searchAll', 'countPaths', 'searchAnytime', 'TwoOrders', 'searchBidirectional'],
    ...['distances', 'survey', 'explore', 'statesAlong', 'patternDatabase', 'CostTable'],
    ...['checkProblem', 'Explorer', 'FatalFault', 'snapshotOf', 'definePuzzle', 'plainForm'],
    ...['createBudget', 'SolverMeter', 'createRandom', 'replay', 'searchAsync'],
  ];
  expect(await declaredBy('*')).toEqual(expect.arrayContaining(rest));
  const alone = await declaredBy('{ search }');
  expect(alone).toContain('search');
  expect(alone.filter((name) => rest.includes(name))).toEqual([]);
});
