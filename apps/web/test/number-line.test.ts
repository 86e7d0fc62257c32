import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelRoll, labelTicks } from '../src/boards/cuberoll/numerals';
import { nearestRoot, nextRoot, rollOf, rootsBetween } from '../src/boards/cuberoll/rolls';
import { abs, cellAt, fit, shareOf, ticksOf, zoom } from '../src/boards/cuberoll/viewport';

const cell = fc
  .integer({ min: 1, max: 100 })
  .chain((digits) => fc.bigInt({ min: -(10n ** BigInt(digits)), max: 10n ** BigInt(digits) }));
const SEEDED = { seed: 1, numRuns: 300 };

test('a fitted line shows every cell given, with a few ticks', () => {
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), (cells) => {
      const viewport = fit(cells);
      const ticks = ticksOf(viewport, 8);
      expect(ticks.length).toBeGreaterThan(1);
      expect(ticks.length).toBeLessThanOrEqual(9);
      for (const each of [...cells, ...ticks]) {
        expect(Math.abs(shareOf(viewport, each) - 0.5)).toBeLessThanOrEqual(0.5);
      }
    }),
    SEEDED,
  );
});

test('zooming in on a cell of any length ends at that cell, apart from its neighbours', () => {
  fc.assert(
    fc.property(cell, cell, (anchor, other) => {
      let viewport = fit([anchor, other]);
      const place = shareOf(viewport, anchor);
      for (let press = 0; press < 102; press++) viewport = zoom(viewport, 10, anchor);
      expect(cellAt(viewport, place)).toBe(anchor);
      expect(cellAt(viewport, place + 1 / 6)).toBe(anchor + 1n);
    }),
    SEEDED,
  );
});

test('no roll comes nearer to an offset than that of its nearest root', () => {
  fc.assert(
    fc.property(fc.oneof(cell, fc.bigInt({ min: -40n, max: 40n })), (offset) => {
      const root = nearestRoot(offset);
      expect(root).not.toBe(0n);
      for (const neighbour of [nextRoot(root, -1n), nextRoot(root, 1n)]) {
        expect(abs(rollOf(root) - offset)).toBeLessThanOrEqual(abs(rollOf(neighbour) - offset));
      }
    }),
    SEEDED,
  );
});

test('landings are listed only while they are few', () => {
  expect(rootsBetween(-5n, 9n, 10)).toEqual([-2n, -1n, 1n, 2n, 3n]);
  expect(rootsBetween(0n, 10n ** 30n, 10)).toBeUndefined();
});

test('labels are short and exact', () => {
  const far = 123456789012345678901234567890n;
  expect(labelTicks([-5n, 0n, 5n])).toEqual({ labels: ['−5', '0', '5'] });
  expect(labelTicks([10n ** 29n, 15n * 10n ** 28n])).toEqual({ labels: ['1×10²⁹', '1.5×10²⁹'] });
  expect(labelTicks([far, far + 5n])).toEqual({ origin: far, labels: ['+0', '+5'] });
  expect([labelRoll(-5n), labelRoll(987654321987654n)]).toEqual([
    '−25 = −(5²)',
    '+987654321987654²',
  ]);
});
