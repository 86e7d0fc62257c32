import { appendFileSync } from 'node:fs';
import { createRandom, type Random } from '@puzzles/engine';
import { race } from '../measure';
import { CLI, node, scratchFile } from '../program';
import { duration, figure, printTable } from '../report';
import { usageOf } from '../usage';

const LINES = 1_000_000;
const BLOCK = 10_000;
const LAST_CELL = 100_000;

/** Reads, splits and prints, in the quickest plain way: by chunks, with one write a chunk. */
const LOOP = `
let rest = '';
require('node:fs').createReadStream(process.argv[1], 'utf8').on('data', (chunk) => {
  const lines = (rest + chunk).split('\\n');
  rest = lines.pop();
  process.stdout.write(lines.map((line) => line.split(' ').length + '\\n').join(''));
});`;

/** No hole lies between start and goal, so that every case needs its number theory. */
function contestLine(random: Random, mostHoles: number): string {
  const [start, goal] = [random.integer(2, LAST_CELL - 1), random.integer(2, LAST_CELL - 1)];
  const holes = Array.from({ length: random.integer(1, mostHoles) }, () =>
    random.integer(0, 1) === 0
      ? random.integer(1, Math.min(start, goal) - 1)
      : random.integer(Math.max(start, goal) + 1, LAST_CELL),
  );
  return `${start} ${goal} ${holes.join(' ')}\n`;
}

function writeCases(lines: number, mostHoles: number): string {
  const file = scratchFile('cases.txt');
  const random = createRandom(mostHoles);
  for (let written = 0; written < lines; written += BLOCK) {
    appendFileSync(
      file,
      Array.from({ length: BLOCK }, () => contestLine(random, mostHoles)).join(''),
    );
  }
  return file;
}

const output = scratchFile('answers.txt');
const batch = (file: string): string[] => [CLI, 'cuberoll', 'batch', file];
const inputs = [50, 3].map((mostHoles) => ({ mostHoles, file: writeCases(LINES, mostHoles) }));

printTable(
  'A million contest-size CubeRoll lines, median of 3',
  ['holes a line', 'batch', 'read, split and print', 'ratio'],
  inputs.map(({ mostHoles, file }) => {
    const [ours, loop] = race(
      3,
      () => node(batch(file), output),
      () => node(['-e', LOOP, file], output),
    );
    return [`1 to ${mostHoles}`, duration(ours), duration(loop), figure(ours / loop)];
  }),
);

const peak = (words: string[]): string => `${figure(usageOf(words, output).peakMb)} MB`;
printTable(
  'Peak memory of batch, 1 to 50 holes a line',
  ['lines', 'batch', 'with --workers 2', 'read, split and print'],
  [
    { lines: LINES / 10, file: writeCases(LINES / 10, 50) },
    { lines: LINES, file: inputs[0].file },
  ].map(({ lines, file }) => [
    figure(lines),
    peak(batch(file)),
    peak([...batch(file), '--workers', '2']),
    peak(['-e', LOOP, file]),
  ]),
);
