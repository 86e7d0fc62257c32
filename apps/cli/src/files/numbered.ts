import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@puzzles/engine';
import { trying } from './failure';

const NUMBERED = /^\d+\.(?:in|out)$/;

/**
 * Makes `folder`, and gives a function that writes the next `NNN.in` and `NNN.out` there. Numbered
 * files from before, or from a run at the same time, are neither overwritten nor mixed with these.
 */
export function openNumbered(
  folder: string,
  count: number,
): (input: string, output: string) => void {
  const doing = `write to ${folder}`;
  const width = Math.max(3, String(count).length);
  let written = 0;

  const numberedFiles = (): string[] =>
    trying(doing, () => readdirSync(folder)).filter((name) => NUMBERED.test(name));
  const taken = (name: string): InputError =>
    new InputError(
      `${folder} already holds ${name}; remove the numbered files or name another folder`,
    );

  function create(name: string, text: string): void {
    trying(doing, () => {
      try {
        writeFileSync(join(folder, name), text, { flag: 'wx' });
      } catch (error) {
        const exists = error instanceof Error && 'code' in error && error.code === 'EEXIST';
        throw exists ? taken(name) : error;
      }
    });
  }

  /** Each run looks after it has made its first file, so of two runs at least one sees the other. */
  function yieldToRival(own: string): void {
    const rival = numberedFiles().find((name) => name !== own);
    if (rival === undefined) return;
    trying(doing, () => rmSync(join(folder, own)));
    throw taken(rival);
  }

  trying(doing, () => mkdirSync(folder, { recursive: true }));
  const earlier = numberedFiles().at(0);
  if (earlier !== undefined) throw taken(earlier);
  return (input, output) => {
    const stem = String(++written).padStart(width, '0');
    create(`${stem}.in`, input);
    if (written === 1) yieldToRival(`${stem}.in`);
    create(`${stem}.out`, output);
  };
}
