import { lstatSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@puzzles/engine';
import { LANGUAGES, languageOf } from '@puzzles/languages';
import { plural } from '@puzzles/reporting';
import { trying } from '../files/failure';
import { complain } from '../terminal/print';
import type { OwnFlags } from '../usage/stress';

/** What tools leave in a folder. */
const LITTER = /^\.|^(?:node_modules|__pycache__|__MACOSX)$/;
const MOST_NAMED = 5;

/** Undefined for a path that names nothing, or that may not be looked at. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

/** Every file under a folder, in the order in which people number them. */
function filesIn(folder: string, followsLinks: boolean, seen = new Set<string>()): string[] {
  const real = realpathSync(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  return readdirSync(folder)
    .filter((name) => !LITTER.test(name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => join(folder, name))
    .flatMap((path) => {
      const stats = statOf(path);
      if (!stats?.isDirectory()) return !stats || stats.isFile() ? path : [];
      if (!followsLinks && lstatSync(path).isSymbolicLink()) return path;
      try {
        return filesIn(path, followsLinks, seen);
      } catch {
        // It gets a row that says why it cannot be read.
        return path;
      }
    });
}

/**
 * The source files under a folder: all its files, if their `language` is given. With `sandbox`, a link
 * to a folder is listed and not followed, since it could lead to someone else's work.
 */
export function solutionsIn(folder: string, { language, sandbox }: OwnFlags): string[] {
  const paths = trying(`read ${folder}`, () => filesIn(folder, !sandbox));
  const isKept = (path: string): boolean => Boolean(language ?? languageOf(path)) || isFolder(path);
  const left = paths.filter((path) => !isKept(path));
  if (left.length === paths.length) {
    const endings = LANGUAGES.map(({ extensions }) => extensions[0]).join(', ');
    throw new InputError(`${folder} holds no file whose name ends in one of ${endings}`);
  }
  if (left.length > 0) {
    const named = left.slice(0, MOST_NAMED).join(', ') + (left.length > MOST_NAMED ? ', ...' : '');
    complain(`warning: left out ${plural(left.length, 'file')} in no known language: ${named}`);
  }
  return paths.filter(isKept);
}
