import { readFileSync } from 'node:fs';

export interface Instance {
  id: number;
  /** Row by row; 0 is the blank. */
  tiles: number[];
  /** The published optimum. */
  moves: number;
}

/** Korf's 100 15-puzzles. The data file has the credit. */
export const KORF: Instance[] = readFileSync(
  new URL('../../data/korf-100.txt', import.meta.url),
  'utf8',
)
  .split('\n')
  .filter((line) => line.trim() !== '' && !line.startsWith('#'))
  .map((line) => line.trim().split(/\s+/).map(Number))
  .map((numbers) => ({ id: numbers[0], tiles: numbers.slice(1, 17), moves: numbers[17] }));

/** The instances that the variable `KORF` names, such as `1-10,42`; all of them if it is not set. */
export function chosenInstances(choice = process.env.KORF ?? '1-100'): Instance[] {
  return choice.split(',').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    const instances = KORF.filter(({ id }) => id >= first && id <= last);
    if (instances.length > 0) return instances;
    throw new Error(`KORF must name instances from 1 to 100, as in 1-10,42, not "${range}"`);
  });
}

export const totalMoves = (instances: readonly Instance[]): number =>
  instances.reduce((sum, { moves }) => sum + moves, 0);
