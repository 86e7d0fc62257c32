import { writeFileSync } from 'node:fs';
import { generateZuma, solveZuma } from '@puzzles/core-zuma';
import { race } from '../measure';
import { CLI, node, scratchFile } from '../program';
import { duration, figure, printTable } from '../report';

const BALLS = 100;
/** Boards are drawn until solving them all takes this long. */
const WORK_MS = 6000;
/** A board is hard if it takes this long. None may take so long that it decides the race alone. */
const HARD_MS = 20;
const LONGEST_MS = 500;

const lines: string[] = [];
let workMs = 0;
for (const { position } of generateZuma({ seed: 1, size: BALLS })) {
  const { status, stats } = solveZuma(position, { timeLimitMs: LONGEST_MS });
  if (status === 'stopped' || stats.elapsedMs < HARD_MS) continue;
  // Each comes several times, since finding hard boards takes far longer than solving them.
  for (let copy = 0; copy < 8; copy++)
    lines.splice(copy * (lines.length >> 3), 0, `${position.board} ${position.hand}`);
  workMs += 8 * stats.elapsedMs;
  if (workMs > WORK_MS) break;
}
const file = scratchFile('boards.txt');
writeFileSync(file, lines.join('\n'));

const batch = (workers: number) => () =>
  node([CLI, 'zuma', 'batch', file, '--workers', String(workers)]);
const [one, two] = race(3, batch(1), batch(2));

printTable(
  `Two workers on hard Zuma boards of ${BALLS} balls: the whole process, median of 3`,
  ['cases', '--workers 2', '--workers 1', 'speed-up', 'target'],
  [[lines.length, duration(two), duration(one), figure(one / two), 'at least 1.6']],
);
