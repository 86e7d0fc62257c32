import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { root } from '../src/shell';

const eslint = new ESLint({ cwd: root, overrideConfig: tseslint.configs.disableTypeChecked });

test.each([
  ['packages/engine', '@puzzles/core-zuma', false],
  ['packages/engine', 'node:fs', false],
  ['packages/core-zuma', '@puzzles/engine', true],
  ['packages/core-zuma', '@puzzles/core-cuberoll', false],
  ['packages/core-zuma', '@puzzles/engine/dist/index.js', false],
  ['packages/core-zuma', '../../engine/src/search', false],
  ['packages/formats', '@puzzles/cli', false],
  ['apps/web', 'path', false],
  ['apps/cli', 'node:fs', true],
  ['apps/cli', '../../../packages/formats/src', false],
])('%s importing %s is allowed: %s', async (folder, source, isAllowed) => {
  const [{ messages }] = await eslint.lintText(`import '${source}';`, {
    filePath: `${folder}/src/probe.ts`,
  });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ['no-restricted-imports']);
});
