import { cubeRoll, type CubeRollPosition } from '@puzzles/core-cuberoll';
import type { Outcome } from '@puzzles/engine';
import { positionKey } from '@puzzles/engine/solver';
import { describe, expect, test } from 'vitest';
import { advance, NEW_GAME, shownLine, type Action } from '../src/play/history';
import { combine, learn } from '../src/play/knowledge';
import { judgePosition, judgeSolution, judgeWin } from '../src/play/verdict';

const stopped = (lowerBound: number, moves?: bigint[]): Outcome<unknown> => ({
  status: 'stopped',
  reason: 'timeLimit',
  lowerBound,
  best: moves && { cost: moves.length, moves },
});

describe('history', () => {
  const step = (move: string) => ({ before: 0, move, after: 0 });
  const play = (move: string): Action => ({ type: 'play', step: step(move) });
  const seek = (at: number): Action => ({ type: 'seek', at });
  const back: Action = { type: 'return' };
  const show: Action = { type: 'showSolution', steps: [step('x'), step('y')], outcome: stopped(1) };

  test.each<[string, Action[], string, number]>([
    ['a move drops what could be redone', [play('a'), play('b'), seek(1), play('c')], 'ac', 2],
    ['seeking stays on the line', [play('a'), seek(-1), seek(5)], 'a', 1],
    ['a restart can be redone', [play('a'), { type: 'restart' }], 'a', 0],
    ['a solution hides the own game', [play('a'), show, seek(2), back], 'a', 1],
    ['a move takes over from a solution', [play('a'), show, seek(1), play('b')], 'xb', 2],
    ['the own game is still there after that', [play('a'), show, seek(1), play('b'), back], 'a', 1],
    ['and so is the one that was left for it', [play('a'), show, play('b'), back, back], 'b', 1],
    [
      'and so is each game before it',
      [play('a'), show, play('b'), show, play('c'), back, back],
      'a',
      1,
    ],
  ])('%s', (_, actions, moves, at) => {
    const line = shownLine(actions.reduce(advance, NEW_GAME));
    expect([line.steps.map(({ move }) => move).join(''), line.at]).toEqual([moves, at]);
  });
});

describe('knowledge', () => {
  test('a cancelled search loses nothing that was known', () => {
    expect(combine(stopped(2, [1n, 1n, 1n]), stopped(0))).toEqual(stopped(2, [1n, 1n, 1n]));
    expect(combine({ status: 'unsolvable' }, stopped(0))).toEqual({ status: 'unsolvable' });
  });

  test('bounds that meet are a proof', () => {
    expect(combine(stopped(2), stopped(1, [4n, 9n]))).toMatchObject({ status: 'solved', cost: 2 });
  });

  test('the rest of a solution is proved only if the whole was, or it is one move', () => {
    const at = (start: number) => ({ start, goal: 14, holes: [] });
    const along = (outcome: Outcome<unknown>) => {
      const knowledge = learn(new Map(), cubeRoll, at(0), outcome);
      return [0, 1, 5].map((start) => knowledge.get(positionKey(cubeRoll, at(start)))?.status);
    };
    const moves = [1n, 4n, 9n];
    expect(along({ status: 'solved', cost: 3, moves })).toEqual(['solved', 'solved', 'solved']);
    expect(along(stopped(2, moves))).toEqual(['stopped', 'stopped', 'solved']);
  });
});

describe('verdicts claim no more than is proved', () => {
  test('a stopped search is never "no solution"', () => {
    expect(judgePosition(stopped(4), false, 'moves').text).toBe(
      'Not settled yet: a win would take at least 4 moves.',
    );
    expect(judgeSolution(stopped(4), 'moves').text).toBe(
      'Stopped (time limit): a solution, if there is one, takes at least 4 moves.',
    );
  });

  test('a win is perfect only when it meets the lower bound', () => {
    expect(judgeWin(stopped(3), 3, 'moves').text).toContain('Perfect');
    expect(judgeWin(stopped(3), 5, 'moves').text).toBe(
      'Won in 5 moves. The minimum is not proved yet: 3 to 5 moves.',
    );
    expect(judgeWin(undefined, 5, 'moves').text).toBe('Won in 5 moves.');
  });
});

describe('a puzzle whose moves have costs', () => {
  const tolled = {
    ...cubeRoll,
    hasCosts: () => true,
    move: (position: CubeRollPosition, roll: bigint) => ({
      ...cubeRoll.move(position, roll),
      cost: Number(roll) / 10,
    }),
  };
  const at = (start: number) => ({ start, goal: 5, holes: [] });
  const solution = { cost: 0.5, moves: [1n, 4n] };

  test('what is left of a solution is counted in cost', () => {
    const after = (outcome: Outcome<unknown>) =>
      learn(new Map(), tolled, at(0), outcome).get(positionKey(tolled, at(1)));
    expect(after({ status: 'solved', ...solution })).toMatchObject({ cost: 0.4 });
    expect(
      after({ status: 'stopped', reason: 'timeLimit', lowerBound: 0.3, best: solution }),
    ).toMatchObject({ status: 'stopped', lowerBound: 0.2, best: { cost: 0.4 } });
  });

  test('verdicts speak of cost', () => {
    const solved = { status: 'solved', ...solution } as const;
    expect(judgePosition(solved, true, 'cost').text).toBe('Can be won at a cost of 0.5 from here.');
    expect(judgeWin(solved, 0.8, 'cost').text).toBe(
      'Won at a cost of 0.8, 0.3 more than the minimum of 0.5.',
    );
  });
});
