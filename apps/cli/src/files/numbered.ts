import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@puzzles/engine';
import { trying } from './failure';

/**
 * Makes `folder`, and gives a function that writes the next `NNN.in` and `NNN.out` there. Numbered
 * files from before are neither overwritten nor mixed with the new ones.
 */
export function openNumbered(
  folder: string,
  count: number,
): (input: string, output: string) => void {
  const doing = `write to ${folder}`;
  trying(doing, () => mkdirSync(folder, { recursive: true }));
  const taken = trying(doing, () => readdirSync(folder)).find((name) =>
    /^\d+\.(in|out)$/.test(name),
  );
  if (taken !== undefined) {
    throw new InputError(
      `${folder} already holds ${taken}; remove the numbered files or name another folder`,
    );
  }
  const width = Math.max(3, String(count).length);
  let written = 0;
  return (input, output) => {
    const stem = join(folder, String(++written).padStart(width, '0'));
    trying(doing, () => {
      writeFileSync(`${stem}.in`, `${input}\n`);
      writeFileSync(`${stem}.out`, `${output}\n`);
    });
  };
}
