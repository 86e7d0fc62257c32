// Sets the workspace up on a machine that has only Node and npm, so it imports nothing else.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies, stamp, stateOf } from './installation.js';
import { npm, pnpm, root } from './programs.js';

const { engines, packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

function checkNode() {
  if (satisfies(process.versions.node, engines.node)) return;
  console.error(
    `error: the build tools do not run on Node ${process.versions.node}; they need ${engines.node}. ` +
      'Install the current LTS release of Node, and run the same command again.',
  );
  process.exit(2);
}

function install() {
  const state = stateOf(root);
  if (state === 'current') return;
  console.error('Installing and building. This takes about a minute, once.');
  if (state === 'foreign') rmSync(join(root, 'node_modules'), { recursive: true, force: true });
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  if (!npm(['exec', '--yes', '--', packageManager, 'install', ...flags], { quiet: true }))
    process.exit(1);
  stamp(root);
}

/**
 * Checks Node's version, installs if need be, and builds what is out of date. Exits if any fails.
 *
 * @param {string} [name] The one package to build, with those that it needs.
 */
export function setUp(name) {
  checkNode();
  install();
  const filter = name ? [`--filter=${name}`] : [];
  if (!pnpm(['run', 'build', ...filter], { quiet: true })) process.exit(1);
}
