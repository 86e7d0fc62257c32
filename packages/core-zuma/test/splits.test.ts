import { createBudget, createRandom } from '@puzzles/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { solveZuma } from '../src';
import { randomBoard } from '../src/generate/boards';
import { readPosition } from '../src/input/position';
import { MAX_PRICE } from '../src/tuned/hand/prices';
import { instanceOf } from '../src/tuned/instance';
import { layoutOf, plainFiller } from '../src/tuned/splits/fill';
import { simdFiller } from '../src/tuned/splits/fill-simd';
import { SplitTable } from '../src/tuned/splits/table';
import { tightCase } from './cases';

afterEach(() => vi.unstubAllGlobals());

function drawInstance(random, size) {
  const runLength = random.integer(2, 9);
  const colors = 'RYBGW'.slice(0, random.integer(2, 5));
  const board = randomBoard(random, { size, colors, runLength }, 50);
  return instanceOf(readPosition({ board, hand: '*', runLength }));
}

test('SIMD and the plain loop fill the same table, even where prices overflow', () => {
  const random = createRandom(8);
  for (let size = 1; size <= 70; size++) {
    const { balls, runLength, supply } = drawInstance(random, size);
    const prices = supply.map(() => [
      random.pick([0, 1, 24, 5000, MAX_PRICE]),
      random.integer(0, 90),
      random.pick([0, 3, 72, 3 * MAX_PRICE]),
    ]);
    const layout = layoutOf(balls, runLength);
    const [simd, plain] = [simdFiller(layout), plainFiller(layout)].map((filler) => {
      for (let i = size - 1; i >= 0; i--) filler.fillRow(i, ...prices[balls[i]]);
      const cells = filler.finish();
      filler.release?.();
      // Only the first line of a row has cells that are read left of the diagonal.
      return Array.from({ length: (size + 1) * layout.largestGroup }, (_, index) => {
        const [i, t] = [Math.floor(index / layout.largestGroup), index % layout.largestGroup];
        const line = cells.subarray(i * layout.rowSize + t * layout.width);
        return line.subarray(t === 0 ? 0 : i + 1, size + 1).join();
      });
    });
    expect(simd).toEqual(plain);
  }
});

test('the solver gives the same moves without WebAssembly', async () => {
  const input = tightCase(createRandom(1), { size: 120, colors: 'RYBGW', spare: 8 });
  const { moves } = solveZuma(input);
  expect(moves.length).toBeGreaterThan(0);
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  const plain = await import('../src');
  const kernel = await import('../src/tuned/splits/fill-simd');
  expect(kernel.simdFiller(layoutOf(new Uint8Array(1), 3))).toBeUndefined();
  expect(plain.solveZuma(input).moves).toEqual(moves);
});

test('a solve inside a progress callback does not disturb the table being filled', () => {
  const random = createRandom(4);
  const [outer, inner] = [drawInstance(random, 60), drawInstance(random, 90)];
  const tableOf = (instance, meter) => {
    const each = [...instance.supply.map(() => 1), ...instance.supply.map(() => 0)];
    return new SplitTable(instance, { base: 1, each, surcharges: 0 }, meter);
  };
  const meddler = { spend: () => void tableOf(inner, createBudget()) };
  expect(tableOf(outer, meddler).groups()).toEqual(tableOf(outer, createBudget()).groups());
});

test('passing over links changes no cell, and the groups read back cost the total', () => {
  const random = createRandom(9);
  // Under links nothing is passed over, so this set, which has them all, gives the bare recurrence.
  const everyLink = { has: () => true };
  for (let size = 1; size <= 60; size++) {
    const instance = { ...drawInstance(random, size), countsWedges: size % 3 > 0 };
    const each = [...instance.supply, ...instance.supply].map(() => random.integer(0, 4));
    const [table, bare] = [undefined, everyLink].map(
      (links) => new SplitTable(instance, { base: 1, each, surcharges: 0 }, createBudget(), links),
    );
    const cellsOf = (of) =>
      Array.from({ length: size * size * 2 }, (_, at) => {
        const [i, j] = [at % size, (Math.floor(at / size) % size) + 1];
        return i < j && of.costIfJoined(i, j, Number(at >= size * size));
      }).join();
    expect(cellsOf(table)).toBe(cellsOf(bare));
    expect(table.usage().reduce((sum, used, at) => sum + used * each[at], 0)).toBe(table.total);
  }
});
