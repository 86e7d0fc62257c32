import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Puzzle } from '@puzzles/engine';
import { escapeControls } from '@puzzles/engine/solver';
import { trying } from '../../files/failure';
import type { Entrant } from '../entrants';
import type { Row } from './layout';
import { reportOf } from './text';

/** File systems allow a name of 255 bytes. */
const MOST_BYTES = 240;

/** The innermost folder that holds all of `paths`. */
function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0]);
  const holds = (path: string): boolean => relative(folder, path).split(sep)[0] !== '..';
  while (!paths.every(holds)) folder = dirname(folder);
  return folder;
}

/**
 * Where each solution's report goes: `ann/main.py` and `bob/main.py` get `ann_main.py.txt` and
 * `bob_main.py.txt`. Names that would be the same, on any disk, are numbered.
 */
export function feedbackPaths(folder: string, entrants: readonly Entrant[]): string[] {
  const paths = entrants.map(({ solution, isCommand }) =>
    resolve(isCommand ? 'command' : solution),
  );
  const common = commonFolder(paths);
  const taken = new Set<string>();
  const keyOf = (name: string): string => name.normalize().toLowerCase();
  return paths.map((path) => {
    const whole = relative(common, path).replace(/[\\/:\p{Cc}]/gu, '_');
    const stem = Buffer.from(whole).toString('utf8', 0, MOST_BYTES);
    let name = `${stem}.txt`;
    for (let copy = 2; taken.has(keyOf(name)); copy++) name = `${stem}.${copy}.txt`;
    taken.add(keyOf(name));
    return join(folder, name);
  });
}

export function makeFeedbackFolder(folder: string): void {
  trying(`write ${folder}`, () => mkdirSync(folder, { recursive: true }));
}

export function writeFeedback(puzzle: Puzzle, row: Row, path: string): void {
  const text = escapeControls([row.solution, ...reportOf(puzzle, row), ''].join('\n'));
  trying(`write ${path}`, () => writeFileSync(path, text));
}
