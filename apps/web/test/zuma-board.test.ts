import { zuma } from '@puzzles/core-zuma';
import { replay } from '@puzzles/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framesAfter } from '../src/boards/zuma/frames';
import { nestingLevels } from '../src/boards/zuma/nesting';
import { layTrack, targetAfterKey } from '../src/boards/zuma/track';

test('the animation of any game ends on the board that the rules give', () => {
  const moves = fc.array(fc.record({ index: fc.nat(6), color: fc.constantFrom('R', 'B') }));
  fc.assert(
    fc.property(fc.stringMatching(/^RB[RB]{4,14}$/), moves, (board, tried) => {
      const start = zuma.initialState(zuma.parse({ board, hand: '*' }));
      const { steps, position } = replay(zuma, start, tried);
      const frames = framesAfter(start.board, steps);
      expect(
        frames
          .at(-1)
          ?.marbles.map(({ color }) => color)
          .join(''),
      ).toBe(position.board);
      for (const { marbles } of frames) {
        expect(new Set(marbles.map(({ id }) => id)).size).toBe(marbles.length);
      }
    }),
    { seed: 1 },
  );
});

test('balls lie on the table, large enough and clear of each other', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 260, max: 900 }),
      fc.integer({ min: 1, max: 200 }),
      (width, count) => {
        const { slot, height, pointAt } = layTrack(width, count);
        const balls = Array.from({ length: count }, (_, index) => pointAt(index + 0.5));
        const margins = balls.flatMap(({ x, y }) => [x, width - x, y, height - y]);
        const distances = balls.map((a, index) =>
          Math.min(...balls.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
        );
        expect(slot).toBeGreaterThanOrEqual(24);
        expect(Math.min(...margins)).toBeGreaterThanOrEqual(slot / 2);
        expect(Math.min(...distances)).toBeGreaterThanOrEqual(slot * 0.89);
      },
    ),
    { seed: 1 },
  );
});

test('the arrow keys move along the row, and between its laps', () => {
  const { slot, pointAt } = layTrack(320, 40);
  const gaps = Array.from({ length: 41 }, (_, index) => pointAt(index));
  const after = (key: string, from: number) => targetAfterKey(key, from, gaps, slot);
  expect([after('ArrowLeft', 0), after('ArrowRight', 0), after('End', 0), after('x', 0)]).toEqual([
    0,
    1,
    40,
    undefined,
  ]);
  const below = after('ArrowDown', 2) ?? 2;
  expect(gaps[below].y).toBeGreaterThan(gaps[2].y);
  expect(Math.abs(gaps[below].x - gaps[2].x)).toBeLessThanOrEqual(slot / 2);
  expect([after('ArrowUp', below), after('ArrowUp', 2)]).toEqual([2, 2]);
});

test('a bracket stands above those inside it', () => {
  expect(nestingLevels([[0, 1, 8], [2, 5], [3, 4], [6, 7], [9]])).toEqual([3, 2, 1, 1, 1]);
});
