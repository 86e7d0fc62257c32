// A judge's file defines a function and does nothing with it, so it is of no use as a program.
import { statSync } from 'node:fs';
import { definedFunctions, languageOf } from '@puzzles/languages';
import { readSource } from './read-source';

const READS_INPUT = /stdin|\binput ?\(|readline|fileinput|(?:open|read\w*)\(0|System\.in\b|\bScan/i;

/** The text of a source file or of a `#!` script. For any other word it is empty. */
export function codeOf(word: string): string {
  try {
    const text = statSync(word).isFile() ? readSource(word) : '';
    return languageOf(word) || text.startsWith('#!') ? text : '';
  } catch {
    return '';
  }
}

/** Whether a word names a file that defines the judge's function, and does not merely call it. */
export function definesFunction(word: string, { functionName }: { functionName: string }): boolean {
  return definedFunctions(codeOf(word), [functionName]).length > 0;
}

export function readsInput(word: string): boolean {
  return READS_INPUT.test(codeOf(word));
}
