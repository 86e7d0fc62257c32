import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The full path of a browser.
 *
 * @param {string | undefined} asked The path that the user gave, which is then the only one tried.
 * @param {string[]} names Its names on PATH.
 * @param {string[]} offPath Where installers put it without adding it to PATH.
 * @returns {string | undefined}
 */
export function findBrowser(asked, names, offPath) {
  // Another browser in place of the one asked for would hide the mistake.
  if (asked) return [asked].find(isProgram);
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => folder !== '');
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  return [...onPath, ...offPath].find(isProgram);
}
