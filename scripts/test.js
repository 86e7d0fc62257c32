// `npm test`: sets up, runs every check even if one fails, and counts the results.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../apps/web/e2e/chromium.js';
import { findFirefox } from '../apps/web/e2e/firefox.js';
import { pnpm, root, startPnpm } from './programs.js';
import { setUp } from './workspace.js';

/** @typedef {{ passed: number; failed: number; skipped: string[] }} Tally */

const reports = join(root, '.reports');
/** @type {Tally} */
const total = { passed: 0, failed: 0, skipped: [] };

/**
 * A step that fails without a failed test to show for it counts as one failure, and so does a step
 * of tests that runs none.
 *
 * @template Report
 * @param {string[]} args
 * @param {string} [file] The JSON report that the step writes.
 * @param {(report: Report) => Tally} [tallyOf]
 */
function step(args, file, tallyOf) {
  const isOk = pnpm(args);
  const path = file && join(reports, file);
  const { passed, failed, skipped } =
    tallyOf && path && existsSync(path)
      ? tallyOf(JSON.parse(readFileSync(path, 'utf8')))
      : { passed: 0, failed: 0, skipped: [] };
  total.passed += passed;
  total.failed += Math.max(failed, isOk && (passed > 0 || !tallyOf) ? 0 : 1);
  total.skipped.push(...skipped);
}

/**
 * @typedef {{ status: string; ancestorTitles: string[]; title: string }} VitestTest
 * @param {{ testResults: { assertionResults: VitestTest[] }[] }} report
 * @returns {Tally}
 */
function vitestTally({ testResults }) {
  const tests = testResults.flatMap(({ assertionResults }) => assertionResults);
  /** @param {string} wanted */
  const those = (wanted) => tests.filter(({ status }) => status === wanted);
  return {
    passed: those('passed').length,
    failed: those('failed').length,
    skipped: those('skipped').map(({ ancestorTitles, title }) => ancestorTitles[0] ?? title),
  };
}

/**
 * @param {{ stats: Record<string, number> }} report
 * @returns {Tally}
 */
const playwrightTally = ({ stats }) => ({
  passed: stats.expected,
  failed: stats.unexpected + stats.flaky,
  skipped: [],
});

const BROWSERS = [
  { name: 'Chromium', path: findChromium(), script: 'test:e2e', report: 'playwright.json' },
  { name: 'Firefox', path: findFirefox(), script: 'test:firefox', report: 'firefox.json' },
];

setUp();
rmSync(reports, { recursive: true, force: true });
// The linter keeps one core busy for minutes, so the next steps run beside it.
const linting = startPnpm(['run', 'lint']);
step(['run', 'typecheck']);
const reporters = [
  '--reporter=dot',
  '--reporter=json',
  `--outputFile=${join(reports, 'vitest.json')}`,
];
step(['exec', 'vitest', 'run', ...reporters], 'vitest.json', vitestTally);
if (!(await linting)) total.failed++;
for (const { name, path, script, report } of BROWSERS) {
  if (path) step(['--filter=@puzzles/web', 'run', script], report, playwrightTally);
  else
    total.skipped.push(`${name} (install it, or set ${name.toUpperCase()}_PATH to its full path)`);
}

if (total.skipped.length > 0) {
  console.log('\nThis machine lacks what some tests need. Skipped:');
  for (const name of new Set(total.skipped)) console.log(`  ${name}`);
}
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
