import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '@puzzles/engine';
import {
  LANGUAGES,
  languageOf,
  snakeCase,
  type LanguageName,
  type Target,
} from '@puzzles/languages';
import { plural } from '@puzzles/reporting';
import { trying } from '../files/failure';
import { complain } from '../terminal/print';
import { findProgram, isExecutable } from './process/path';
import { readSource, type SourceFile } from './source';

/** The flags that say what the words are. */
export interface EntrantFlags {
  module?: string;
  source?: boolean;
  language?: LanguageName;
}

/** What is to be tested. `isList` holds for a folder even if it has only one file. */
export type Entrants = { command: string[] } | { files: SourceFile[]; isList: boolean };

/** What tools leave in a folder. */
const LITTER = /^\.|^(?:node_modules|__pycache__|__MACOSX)$/;
const MOST_NAMED = 5;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The text of a file that may be a solution, or else nothing. */
function textOf(path: string): string {
  try {
    return statOf(path)?.isFile() ? readSource(path) : '';
  } catch {
    return '';
  }
}

/** Whether a word names a source file or a script that has the judge's function in it. */
export function definesFunction(path: string, { functionName }: Target): boolean {
  const text = textOf(path);
  const isCode = languageOf(path) !== undefined || text.startsWith('#!');
  return isCode && [functionName, snakeCase(functionName)].some((name) => text.includes(name));
}

/** The command that the words are, if their first is a program. */
function commandOf(words: string[], target: Target): string[] | undefined {
  const [first, ...rest] = words;
  const isBare = basename(first) === first;
  if (isBare && findProgram(first)) return words;
  const stats = statOf(first);
  if (stats?.isDirectory()) return undefined;
  const isSource = languageOf(first) !== undefined;
  // A word that names nothing is taken for a program, unless it looks like a file or a folder.
  if (!stats) return isSource || /[\\/]$/.test(first) ? undefined : words;
  if (!isExecutable(first) || (isSource && !textOf(first).startsWith('#!'))) return undefined;

  // A shell would not run `solution.py`, and `folder/*.py` may well begin with a script.
  const isList =
    rest.length > 0 && rest.every((word) => languageOf(word) ?? statOf(word)?.isDirectory());
  if (isSource && (isBare || isList) && definesFunction(first, target)) return undefined;
  return isBare ? [`./${first}`, ...rest] : words;
}

/** Every file under a folder, in the order in which people number them. */
function filesIn(folder: string, seen: Set<string>): string[] {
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
      try {
        return filesIn(path, seen);
      } catch {
        // It gets a row that says why it cannot be read.
        return join(path, '/');
      }
    });
}

function solutionsIn(folder: string, language: LanguageName | undefined): string[] {
  const paths = trying(`read ${folder}`, () => filesIn(folder, new Set()));
  const isKept = (path: string): boolean =>
    Boolean(language ?? languageOf(path) ?? /[\\/]$/.test(path));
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

/** Sorts out whether the words are a command, or source files and folders of them. */
export function entrantsOf(words: string[], flags: EntrantFlags, target: Target): Entrants {
  const { module, source, language } = flags;
  if ((module === undefined) === (words.length === 0)) {
    throw new InputError('name your solution one way: FILE..., --module FILE, or -- COMMAND...');
  }
  if (module !== undefined) {
    const file = { path: module, language: languageOf(module)?.name ?? 'javascript' };
    return { files: [{ ...file, staysHere: true }], isList: false };
  }
  const command = source || language ? undefined : commandOf(words, target);
  if (command) return { command };

  const isFolder = (word: string): boolean => statOf(word)?.isDirectory() ?? false;
  const paths = words.flatMap((word) => (isFolder(word) ? solutionsIn(word, language) : word));
  return {
    files: [...new Set(paths)].map((path) => ({
      path,
      language: language ?? languageOf(path)?.name,
    })),
    isList: words.length > 1 || words.some(isFolder),
  };
}
