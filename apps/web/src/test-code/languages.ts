import type { Judge, Puzzle } from '@puzzles/engine';
import { LANGUAGES, type Language, type LanguageName } from '@puzzles/languages';
import { FILE_STEM } from './lines';

/** The languages that a browser can run. The others need a compiler, and so the command line. */
export const IN_BROWSER = ['javascript', 'typescript', 'python'] as const;
export type BrowserLanguage = (typeof IN_BROWSER)[number];

export function runsInBrowser(name: string): name is BrowserLanguage {
  return IN_BROWSER.some((each) => each === name);
}

/** A name that is not known, as from another version's storage, gives JavaScript. */
export function languageNamed(name: string): Language {
  return LANGUAGES.find((each) => each.name === name) ?? languageNamed('javascript');
}

export function fileNameOf(name: LanguageName): string {
  return FILE_STEM + languageNamed(name).extensions[0];
}

/** The command that tests a solution outside the browser. */
export function commandFor(puzzle: Puzzle, name: LanguageName): string {
  return `puzzles ${puzzle.name} stress ${fileNameOf(name)}`;
}

type Named = Pick<Judge, 'functionName'>;

/** The language in which `code` declares the judge's function, if its header shows one. */
export function guessLanguage(code: string, { functionName }: Named): LanguageName | undefined {
  const headers: [LanguageName, string][] = [
    ['python', String.raw`def\s+${functionName}\b`],
    ['go', String.raw`func\s+${functionName}\b`],
    ['rust', String.raw`pub\s+fn\s`],
    ['java', String.raw`public\s+(static\s+)?int\s+${functionName}\b`],
    ['cpp', String.raw`int\s+${functionName}\b`],
    ['typescript', String.raw`[\w ]*\b${functionName}\s*(=\s*(function\s*)?)?\(\s*\w+\s*:`],
    ['javascript', String.raw`(export\s+)?(var|let|const|function)\s+${functionName}\b`],
  ];
  return headers.find(([, header]) => new RegExp(`^[ \\t]*${header}`, 'm').test(code))?.[0];
}

/** The language of `code`, if it cannot be the `chosen` one. Any JavaScript is TypeScript too. */
export function foreignLanguage(
  code: string,
  judge: Named,
  chosen: LanguageName,
): LanguageName | undefined {
  const guess = guessLanguage(code, judge);
  return guess === chosen || (guess === 'javascript' && chosen === 'typescript')
    ? undefined
    : guess;
}
