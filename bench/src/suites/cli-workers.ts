import { strictEqual } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { generateZuma, solveZuma } from '@puzzles/core-zuma';
import { race } from '../measure';
import { CLI, node, scratchFile } from '../program';
import { duration, figure, printTable } from '../report';

const BALLS = 200;
const ROUNDS = 3;
/** Boards are drawn until solving them all takes this long. */
const WORK_MS = 5000;
/** No board may take so long that it decides the race alone. */
const LONGEST_MS = 300;

const answerOfLine = new Map<string, number>();
let workMs = 0;
for (const { position, expected } of generateZuma({ seed: 1, size: BALLS })) {
  const { status, stats } = solveZuma(position, { timeLimitMs: LONGEST_MS });
  if (status === 'stopped') continue;
  answerOfLine.set(`${position.board} ${position.hand}\n`, expected);
  workMs += stats.elapsedMs;
  if (workMs > WORK_MS) break;
}
const file = scratchFile('boards.txt');
writeFileSync(file, [...answerOfLine.keys()].join(''));
const answers = `${[...answerOfLine.values()].join('\n')}\n`;

const output = scratchFile('answers.txt');
const batch =
  (...flags: string[]) =>
  () => {
    node([CLI, 'zuma', 'batch', file, '--time-limit', '0', ...flags], output);
    strictEqual(readFileSync(output, 'utf8'), answers);
  };
const [one, two, usual] = race(ROUNDS, batch('--workers', '1'), batch('--workers', '2'), batch());

printTable(
  `${figure(answerOfLine.size)} different Zuma boards of ${BALLS} balls through batch: ` +
    `the whole process, median of ${ROUNDS}`,
  ['threads', 'time', 'speed-up'],
  Object.entries({ '--workers 1': one, '--workers 2': two, default: usual }).map(
    ([threads, ms]) => [threads, duration(ms), figure(one / ms)],
  ),
);
