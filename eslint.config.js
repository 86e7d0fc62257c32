import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

/**
 * Lets the source under `folder` import only the workspace packages named in `below`, and those
 * only through their entry points.
 */
function layer(folder, below, { node = false } = {}) {
  const patterns = [
    {
      regex: `^@puzzles/(?!(${below.join('|').replaceAll('*', '[^/]+')})(/|$))`,
      message: 'Imports point down only; see docs/architecture.md.',
    },
    {
      regex: '^@puzzles/[^/]+/(src|dist)(/|$)|^(\\.\\./)+((packages|apps)/)?[^./]+/(src|dist)(/|$)',
      message: 'Import another package by its name, through its entry point.',
    },
  ];
  const nodeOnly = {
    regex: `^(node:|(${builtinModules.join('|')})$)`,
    message: 'This code runs in browsers too.',
  };
  return {
    files: [`${folder}/src/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: node ? patterns : [...patterns, nodeOnly] }],
    },
  };
}

const BELOW_APPS = ['engine', 'core-*', 'classics', 'formats', 'reporting', 'stress', 'languages'];

export default defineConfig(
  globalIgnores(['**/dist', '**/fixtures', 'release', '**/.turbo']),
  js.configs.recommended,
  tseslint.configs.strict,
  // Names are resolved by the type checker, or by the test that runs the file.
  { rules: { 'no-undef': 'off' } },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unnecessary-condition': [
        'error',
        { allowConstantLoopConditions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  // The engine's overloads fix which signature `Parameters` reads, so they cannot be merged.
  { files: ['packages/engine/src/**'], rules: { '@typescript-eslint/unified-signatures': 'off' } },
  { files: ['apps/web/src/**'], extends: [reactHooks.configs.flat.recommended] },
  layer('packages/engine', []),
  layer('packages/core-*', ['engine']),
  layer('packages/classics', ['engine']),
  layer('packages/formats', ['engine', 'core-*']),
  layer('packages/reporting', ['engine']),
  layer('packages/languages', ['engine', 'formats', 'reporting', 'stress']),
  layer('packages/suite', ['engine']),
  layer('packages/stress', ['engine', 'formats', 'reporting', 'suite']),
  layer('apps/web', BELOW_APPS),
  layer('apps/cli', BELOW_APPS, { node: true }),
);
