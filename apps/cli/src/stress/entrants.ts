import { basename, resolve } from 'node:path';
import { InputError, type Puzzle } from '@puzzles/engine';
import { languageOf, type LanguageName } from '@puzzles/languages';
import { complain } from '../terminal/print';
import type { StressFlags } from '../usage/stress';
import { commandContestant } from './command';
import type { OpenContestant } from './contestant';
import { isFolder, solutionsIn, statOf } from './folder';
import { codeOf, definesFunction } from './judge-file';
import { findProgram, isExecutable } from './process/path';
import type { Sandbox } from './process/sandbox';
import { sourceContestant, type SourceFile } from './source';

/** A solution that waits for its turn. */
export interface Entrant {
  /** Its path, or its command. */
  solution: string;
  language?: LanguageName;
  isCommand?: boolean;
  open(sandbox?: Sandbox): OpenContestant;
}

/** The command that the words are, if their first is a program. */
function commandOf(words: string[], target: Puzzle['judge']): string[] | undefined {
  const [first, ...rest] = words;
  const isBare = basename(first) === first;
  if (isBare && findProgram(first)) {
    if (isFolder(first))
      complain(`warning: ${first} is a program; for the folder, write ${first}/`);
    return words;
  }
  if (isFolder(first)) return undefined;
  const isSource = languageOf(first) !== undefined;
  // A word that names nothing is taken for a program, unless it looks like a file or a folder.
  if (!statOf(first)) return isSource || /[\\/]$/.test(first) ? undefined : words;
  // On some disks every file is executable.
  if (!isExecutable(first) || (isSource && !codeOf(first).startsWith('#!'))) return undefined;

  // A shell would not run `solution.py`, and `folder/*.py` may well begin with a script.
  const isList = rest.length > 0 && rest.every((word) => languageOf(word) ?? isFolder(word));
  if (isSource && (isBare || isList) && definesFunction(first, target)) return undefined;
  return isBare ? [`./${first}`, ...rest] : words;
}

/** The files that the words name, and those in the folders that they name, each once. */
function filesOf(words: string[], flags: StressFlags): SourceFile[] {
  const paths = words.flatMap((word) => (isFolder(word) ? solutionsIn(word, flags) : word));
  return [...new Map(paths.map((path) => [resolve(path), path])).values()].map((path) => ({
    path,
    language: flags.language ?? languageOf(path)?.name,
  }));
}

/**
 * Sorts out whether the words are a command, or source files and folders of them. `isList` holds for
 * a folder even if it has only one file.
 */
export function entrantsOf(
  puzzle: Puzzle,
  words: string[],
  flags: StressFlags,
): { entrants: Entrant[]; isList: boolean } {
  const { module, source, language } = flags;
  const entrantOf = (file: SourceFile): Entrant => ({
    solution: file.path,
    language: file.language,
    open: (sandbox) => sourceContestant(puzzle, file, sandbox),
  });
  if ((module === undefined) === (words.length === 0)) {
    throw new InputError('name your solution one way: FILE..., --module FILE, or -- COMMAND...');
  }
  if (module !== undefined) {
    const file = { path: module, language: languageOf(module)?.name ?? 'javascript' };
    return { entrants: [entrantOf({ ...file, staysHere: true })], isList: false };
  }
  const command = source || language ? undefined : commandOf(words, puzzle.judge);
  if (command) {
    const open: Entrant['open'] = (sandbox) => commandContestant(puzzle, command, sandbox);
    return { entrants: [{ solution: command.join(' '), isCommand: true, open }], isList: false };
  }
  const isList = words.length > 1 || words.some(isFolder);
  return { entrants: filesOf(words, flags).map(entrantOf), isList };
}
