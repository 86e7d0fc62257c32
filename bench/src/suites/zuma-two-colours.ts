import { deepStrictEqual } from 'node:assert';
import { findMinStep } from '@puzzles/core-zuma';
import { createRandom } from '@puzzles/engine';
import { race } from '../measure';
import { releasedZuma } from '../released';
import { duration, figure, printTable } from '../report';
import { randomBoard } from '../zuma-cases';

const BOARDS = 50;
const ROUNDS = 5;

const random = createRandom(6212);
const boards = Array.from({ length: BOARDS }, () => randomBoard(random, 200, 'RY'));
const released = await releasedZuma();
const side = (solve: typeof findMinStep) => () => boards.map((board) => solve(board, '*'));

deepStrictEqual(side(findMinStep)(), side(released.findMinStep)());
const [before, now] = race(ROUNDS, side(released.findMinStep), side(findMinStep));
printTable(
  `Zuma, 200 balls of two colours and hand *, as in HDU 6212: mean of ${BOARDS} boards`,
  ['1.0.0', 'now', 'times faster'],
  [[duration(before / BOARDS), duration(now / BOARDS), figure(before / now)]],
);
