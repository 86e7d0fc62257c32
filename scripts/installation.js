// What an installation of the dependencies was made for, and whether it still fits.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'node_modules/.installed-for';

/** Native packages are chosen by platform, and left out where Node is too old for them. */
const PLATFORM = `Node ${process.versions.node} on ${process.platform} ${process.arch}`;

/**
 * A file's text with `\n` line ends, or '' if it is missing.
 *
 * @param {string} folder
 * @param {string} file
 */
function read(folder, file) {
  const path = join(folder, file);
  return existsSync(path) ? readFileSync(path, 'utf8').replace(/\r\n/g, '\n') : '';
}

/**
 * Whether `version` lies in a range such as `^20.19.0 || >=22.12.0`. This runs before anything is
 * installed, so it cannot use a library.
 *
 * @param {string} version
 * @param {string} range
 */
export function satisfies(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split(' || ').some((part) => {
    const [leastMajor, leastMinor] = part.replace(/^\D+/, '').split('.').map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.startsWith('>=');
  });
}

/**
 * `foreign` dependencies are missing, or were installed for another Node or platform. `outdated` ones
 * were installed from another lockfile.
 *
 * @param {string} folder
 * @returns {'foreign' | 'outdated' | 'current'}
 */
export function stateOf(folder) {
  if (read(folder, STAMP) !== PLATFORM) return 'foreign';
  const isSame = read(folder, 'node_modules/.pnpm/lock.yaml') === read(folder, 'pnpm-lock.yaml');
  return isSame ? 'current' : 'outdated';
}

/**
 * Records what a new installation was made for. An earlier record stays, because an update does not
 * replace the native packages.
 *
 * @param {string} folder
 */
export function stamp(folder) {
  if (read(folder, STAMP) === '') writeFileSync(join(folder, STAMP), PLATFORM);
}
