/**
 * Runs each version of each mistake on the suite, and writes the answers to src/mistakes/answers.ts.
 * It fails if a version gets the whole suite right. `--check` only compares.
 */
import type { Mistake } from '@puzzles/engine';
import { writeSource } from '../../../scripts/write-source';
import type { Game } from '../src/judge/game';
import { SUITE } from '../src/judge/suite';
import { MISTAKES } from '../src/mistakes/mistakes';

function markOf(answer: number | undefined, expected: number): string {
  if (answer === undefined) return '?';
  if (answer === expected) return '.';
  return answer === -1 ? '-' : String(answer);
}

function rowsOf({ name, versions }: Mistake<Game>): string[] {
  return versions.map((version, index) => {
    const row = SUITE.map(({ position, expected }) => markOf(version.answer(position), expected));
    if (/^[.?]*$/.test(row.join(''))) {
      console.error(`No case of the suite exposes version ${index} of ${name}.`);
      process.exitCode = 1;
    }
    return row.join('');
  });
}

const table = Object.fromEntries(MISTAKES.map((mistake) => [mistake.name, rowsOf(mistake)]));
await writeSource(
  new URL('../src/mistakes/answers.ts', import.meta.url),
  `/**
 * What each version of each mistake answers, with one character for each case of the suite: \`.\` is
 * right, \`-\` is -1, \`?\` is not known, and a digit is a wrong number of moves.
 */
  export const ANSWERS: Readonly<Record<string, readonly string[]>> = ${JSON.stringify(table)};`,
);
