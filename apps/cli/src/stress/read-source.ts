import { readFileSync, statSync } from 'node:fs';
import { InputError } from '@puzzles/engine';
import { createDecoder } from '@puzzles/formats';
import { trying } from '../files/failure';

const MOST_MIB = 16;

/** The text of a file, in whichever encoding its editor saved it. */
export function readSource(path: string): string {
  const bytes = trying(`read ${path}`, () => {
    if (statSync(path).size <= MOST_MIB * 2 ** 20) return readFileSync(path);
    throw new InputError(`cannot read ${path}: a solution may have at most ${MOST_MIB} MiB`);
  });
  const decoder = createDecoder();
  return decoder.push(bytes) + decoder.end();
}
