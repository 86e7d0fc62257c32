import { strictEqual } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { generateZuma } from '@puzzles/core-zuma';
import type { GenerateOptions } from '@puzzles/engine';
import { inTurns, median } from '../measure';
import { CLI, scratchFile } from '../program';
import { releasedCli } from '../released';
import { duration, figure, printTable } from '../report';
import { take } from '../take';
import { usageOf } from '../usage';

const ROUNDS = 7;

const draw = (count: number, options: Omit<GenerateOptions, 'seed'>) =>
  take(generateZuma({ seed: 1, strict: true, ...options }), count);

/** Half have no solution, and a fifth need a ball put inside a pair of another colour. */
const cases = [10, 12, 14, 16].flatMap((size) => [
  ...draw(250, { size, solvable: false }),
  ...draw(150, { size, solvable: true }),
  ...draw(100, { size, trap: 'pair-split' }),
]);
const file = scratchFile('boards.jsonl');
const lines = cases.map(({ position: { board, hand } }) => `${JSON.stringify({ board, hand })}\n`);
writeFileSync(file, lines.join(''));
const answers = cases.map(({ expected }) => `${expected}\n`).join('');

const output = scratchFile('answers.txt');
const batch = (program: string) => () => {
  const usage = usageOf([program, 'zuma', 'batch', file], output);
  strictEqual(readFileSync(output, 'utf8'), answers);
  return usage;
};
const sides = inTurns(ROUNDS, batch(CLI), batch(releasedCli()));

function row(name: string, measure: 'wallMs' | 'cpuMs'): string[] {
  const [ours, released] = sides.map((runs) => median(runs.map((usage) => usage[measure])));
  return [name, duration(ours), duration(released), figure(ours / released)];
}

printTable(
  `${figure(cases.length)} Zuma boards of 10 to 16 balls through batch, with default flags: ` +
    `the whole process, median of ${ROUNDS}`,
  ['measure', 'this version', '1.1.0', 'ratio'],
  [row('time', 'wallMs'), row('CPU time', 'cpuMs')],
);
