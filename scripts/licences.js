// A bundle holds other people's code, and their licences must travel with it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The file that each app ships them in. */
export const LICENCES_FILE = 'third-party-licences.txt';

/** From the start of a path to the name, scoped or not, that follows its last `node_modules`. */
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)\b/i;
const RULE = '='.repeat(80);

/** @typedef {{ name: string, text: string }} Licence */

/**
 * @param {string} folder
 * @returns {Licence}
 */
function licenceOf(folder) {
  /** @param {string} file */
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const { name, version } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but ${folder} has no licence file`);
  return { name: `${name} ${version}`, text: files.sort().map(read).join('\n') };
}

/**
 * The text of `LICENCES_FILE`: the licence of every installed package that has a module in the
 * bundle. A package without one fails the build, so that none is left out unnoticed.
 *
 * @param {Iterable<string>} moduleIds The bundler's ids: paths, with `\0` before a virtual module.
 * @param {Licence[]} [others] Those of code that is shipped without passing through the bundler.
 */
export function collectLicences(moduleIds, others = []) {
  const folders = [...moduleIds].flatMap((id) => PACKAGE_FOLDER.exec(id.replace('\0', '')) ?? []);
  return [...[...new Set(folders)].map(licenceOf), ...others]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ name, text }) => `${RULE}\n${name}\n${RULE}\n\n${text.trim()}\n`)
    .join('\n');
}
