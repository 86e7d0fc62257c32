import { statSync } from 'node:fs';
import type { Puzzle } from '@puzzles/engine';
import type { CaseRecord } from '@puzzles/formats';
import { complain } from '../terminal/print';
import { listFolder, readPair } from './folder';
import { openInput } from './input';

/**
 * Every case of a file, of stdin (`-`) or of a folder of `.in` and `.out` files, as `check` reads
 * them. Warnings go to stderr. An input that is refused as a whole throws an `InputError`.
 */
export async function readCases(puzzle: Puzzle, path: string): Promise<CaseRecord[]> {
  if (path !== '-' && statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const onWarning = (text: string): void => complain(`warning: ${text}`);
    return listFolder(path, onWarning).flatMap((pair) =>
      readPair(puzzle, path, pair, { onWarning }),
    );
  }
  const { groups } = openInput(puzzle, path, undefined);
  const all: CaseRecord[][] = [];
  for (let next = await groups.next(); !next.done; next = await groups.next()) all.push(next.value);
  return all.flat();
}
