import { InputError } from '@puzzles/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  explainZuma,
  generateZuma,
  gradeZumaMoves,
  hintZuma,
  replayZuma,
  solveZuma,
  zuma,
} from '../src';
import { cases } from './cases';
import { collapse, exhaustive } from './exhaustive';

const game = { board: 'WWRRBBWW', hand: 'WRBRW' };
const moves = (text) => text.split(' ').map(zuma.parseMove);

describe('replay', () => {
  test('gives each wave of a cascade', () => {
    const { status, steps } = replayZuma(game, moves('r@2 B@2'));
    expect(status).toBe('solved');
    expect(steps[1].waves).toEqual([
      { board: 'WWBBBWW', index: 2, length: 3, color: 'B' },
      { board: 'WWWW', index: 0, length: 4, color: 'W' },
    ]);
    expect(zuma.describeStep(steps[0])).toBe('WWRRBBWW -> WW[RRR]BBWW -> WWBBWW');
  });

  test.each([
    ['R@9', 0, 'there is no gap 9; the gaps are 0 to 8'],
    ['B@0 B@0', 1, 'there is no B in the hand'],
    ['R@2 B@2 W@0', 2, 'the board is already empty'],
  ])('names the first illegal move of %s', (text, index, reason) => {
    expect(replayZuma(game, moves(text))).toMatchObject({ status: 'illegal', index, reason });
  });

  test('keeps a colour in an unlimited hand after it has left the board', () => {
    const { position } = replayZuma({ board: 'RRRYB', hand: '*' }, moves('Y@0 Y@0'));
    expect(replayZuma(position, moves('R@0 Y@0')).status).toBe('unfinished');
    expect(replayZuma(position, moves('G@0')).status).toBe('illegal');
  });
});

describe('hints', () => {
  test('grade every legal move as the exhaustive search does', () => {
    fc.assert(
      fc.property(cases({ runs: 6, hand: 4 }), (input) => {
        const { board, hand } = input;
        const best = exhaustive(input);
        const graded = gradeZumaMoves(input);
        expect(graded).toHaveLength(board ? (board.length + 1) * new Set(hand).size : 0);
        for (const {
          move: { index, color },
          verdict,
        } of graded) {
          const after = collapse(board.slice(0, index) + color + board.slice(index), 3);
          const cost = 1 + exhaustive({ board: after, hand: hand.replace(color, '') });
          expect(verdict).toBe(cost === Infinity ? 'losing' : cost === best ? 'optimal' : 'worse');
        }
        const { move } = hintZuma(input);
        if (best > 0 && best < Infinity)
          expect(graded).toContainEqual({ move, verdict: 'optimal' });
        else expect(move).toBeUndefined();
      }),
      { seed: 3, numRuns: 150 },
    );
  });

  test('report the bounds of the position that was given', () => {
    const [{ position, expected }] = generateZuma({ seed: 2, size: 40, solvable: true });
    const reports = [];
    gradeZumaMoves(position, { onProgress: (progress) => reports.push(progress) });
    expect(reports.length).toBeGreaterThan(0);
    for (const { lowerBound, upperBound = Infinity } of reports) {
      expect([lowerBound <= expected, expected <= upperBound]).toEqual([true, true]);
    }
    expect(() => gradeZumaMoves(game, { algorithm: 'bfs' })).toThrow(/drop the algorithm/);
  });

  test('leave unknown what a limit cuts off, and get the rest right', () => {
    const full = gradeZumaMoves(game);
    const cut = gradeZumaMoves(game, { maxNodes: 60 });
    const known = cut.filter(({ verdict }) => verdict !== 'unknown');
    expect(known.length).toBeGreaterThan(0);
    expect(known.length).toBeLessThan(full.length);
    expect(full).toEqual(expect.arrayContaining(known));
  });
});

test('a solution is explained by its groups', () => {
  expect(explainZuma(game, moves('R@2 B@2'))).toEqual({
    bound: 2,
    groups: [
      { color: 'R', indices: [2, 3], needs: 1 },
      { color: 'B', indices: [4, 5], needs: 1 },
      { color: 'W', indices: [0, 1, 6, 7], needs: 0 },
    ],
  });
  expect(zuma.explain(zuma.parse({ board: 'WRRBBW', hand: 'RB' }), -1, [])[0]).toMatch(
    /the 2 W .* 1 more/,
  );
  expect(zuma.notes(zuma.parse({ board: 'WRRRB', hand: 'R' }))[0]).toMatch(
    /3 balls vanish .* leave WB/,
  );
});

describe('bad input', () => {
  test.each([
    [{ board: 'RR#', hand: 'R' }, /^board: ball 3 is "#"/],
    [{ board: 'RR', hand: 'R*' }, /^hand: ball 2 is "\*".*stands alone/],
    [{ board: 'ß', hand: 'S' }, /^board: ball 1/],
    [{ board: 'R'.repeat(1001), hand: '' }, /1001 balls; the limit is 1000/],
    [{ board: 'R', hand: 'R'.repeat(2001) }, /2001 balls; the limit is 2000/],
    [{ board: 'R' }, /hand is missing/],
    [{ board: ['R'], hand: 'R' }, /board must be text/],
    [{ board: 'R', hand: 'R', runLength: 10 }, /from 2 to 9, not 10/],
    [null, /must be an object/],
  ])('is refused: %#', (input, message) => {
    expect(() => solveZuma(input)).toThrow(InputError);
    expect(() => solveZuma(input)).toThrow(message);
  });

  test.each([
    [{ board: '', hand: 'R' }, /1 to 16 balls, not 0/],
    [{ board: 'R', hand: 'RRRRRR' }, /1 to 5 balls, not 6/],
    [{ board: 'RP', hand: 'R' }, /ball 2 is P/],
    [{ board: 'R', hand: '*' }, /ball 1 is \*/],
    [{ board: 'BRRR', hand: 'R' }, /starts at ball 2/],
    [{ board: 'R', hand: 'R', runLength: '4' }, /a run is 3/],
  ])('in strict mode alone: %o', (fields, message) => {
    expect(zuma.parse(zuma.format(zuma.parse(fields)))).toEqual(zuma.parse(fields));
    expect(() => zuma.parse(fields, { strict: true })).toThrow(message);
  });
});
