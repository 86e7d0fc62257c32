// `npm test`: sets up, runs every check even if one fails, and counts the results.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../apps/web/e2e/chromium.js';
import { pnpm, root } from './programs.js';
import { setUp } from './workspace.js';

const reports = join(root, '.reports');
let passed = 0;
let failed = 0;

/**
 * A step that fails without a failed test to show for it counts as one failure.
 *
 * @template Report
 * @param {string[]} args
 * @param {string} [file] The JSON report that the step writes.
 * @param {(report: Report) => number[]} [count] Its passed and failed tests.
 */
function step(args, file, count) {
  const isOk = pnpm(args);
  const path = file && join(reports, file);
  const [good, bad] =
    count && path && existsSync(path) ? count(JSON.parse(readFileSync(path, 'utf8'))) : [0, 0];
  passed += good;
  failed += Math.max(bad, isOk && (good > 0 || !count) ? 0 : 1);
}

setUp();
rmSync(reports, { recursive: true, force: true });
step(['run', 'lint']);
step(['run', 'typecheck']);
step(
  [
    'exec',
    'vitest',
    'run',
    '--reporter=dot',
    '--reporter=json',
    `--outputFile=${join(reports, 'vitest.json')}`,
  ],
  'vitest.json',
  (/** @type {Record<string, number>} */ report) => [report.numPassedTests, report.numFailedTests],
);
if (findChromium()) {
  step(
    ['--filter=@puzzles/web', 'run', 'test:e2e'],
    'playwright.json',
    (/** @type {{ stats: Record<string, number> }} */ { stats }) => [
      stats.expected,
      stats.unexpected + stats.flaky,
    ],
  );
} else {
  console.log(
    '\nSkipped the browser tests: no Chromium was found. Install it (on Debian, ' +
      '`apt-get install chromium`), or set CHROMIUM_PATH to the full path of Chrome or Chromium.',
  );
}
console.log(`\n${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
