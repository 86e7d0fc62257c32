import { ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { solveZuma } from '@puzzles/core-zuma';
import { answerOf, createRandom } from '@puzzles/engine';
import { inTurns, median, time } from '../measure';
import { scratchFile } from '../program';
import { duration, figure, printTable } from '../report';
import { randomBoard } from '../zuma-cases';

const BOARDS = 200;
const ROUNDS = 9;

const random = createRandom(6212);
const boards = Array.from({ length: BOARDS }, () => randomBoard(random, 200, 'RY'));
const solveAll = (): number[] => boards.map((board) => answerOf(solveZuma({ board, hand: '*' })));

const program = scratchFile('zuma-runs');
const source = fileURLToPath(new URL('../zuma-runs.cpp', import.meta.url));
execFileSync('g++', ['-O2', '-o', program, source]);

/** The time on the program's own clock, and its answers. */
function runProgram(): { ms: number; answers: number[] } {
  const output = execFileSync(program, { input: boards.join('\n'), encoding: 'utf8' });
  const [ms, ...answers] = output.split(' ').map(Number);
  return { ms, answers };
}

const { answers } = runProgram();
const excess = solveAll().map((answer, index) => answers[index] - answer);
ok(excess.every((moves) => moves >= 0));

const [ours, theirs] = inTurns(
  ROUNDS,
  () => time(solveAll),
  () => runProgram().ms,
).map(median);
printTable(
  `Zuma, 200 balls of two colours and hand *, as in HDU 6212: mean of ${BOARDS} boards`,
  ['with the moves', 'C++ DP over runs', 'ratio', 'boards where that DP is above the minimum'],
  [
    [
      duration(ours / BOARDS),
      duration(theirs / BOARDS),
      figure(ours / theirs),
      excess.filter((moves) => moves > 0).length,
    ],
  ],
);
