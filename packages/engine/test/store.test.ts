import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Frontier } from '../src/store/frontier';
import { KeyTable } from '../src/store/key-table';
import { LargeMap } from '../src/store/large-map';

const seeded = { seed: 24, numRuns: 200 };
const long = { maxLength: 300, size: 'max' };

test('a key table behaves like a list of distinct keys', () => {
  const key = fc.oneof(
    fc.integer({ min: -40, max: 40 }),
    fc.maxSafeInteger(),
    fc.bigInt(0n, 9n),
    fc.constantFrom('1', 'a', 0.5),
  );
  fc.assert(
    fc.property(fc.array(fc.option(key), long), (steps) => {
      const table = new KeyTable();
      const list = [];
      for (const step of steps) {
        if (step === null) {
          if (list.pop() !== undefined) table.pop();
          continue;
        }
        expect(table.find(step)).toBe(list.indexOf(step));
        if (!list.includes(step)) list.push(step);
        expect(table.intern(step)).toBe(list.indexOf(step));
      }
      expect(list.map((_, id) => table.keyAt(id))).toEqual(list);
    }),
    seeded,
  );
});

test('a large map spreads over shards and shrinks back', () => {
  const map = new LargeMap(2);
  const keys = [...'abcde'];
  keys.forEach((key, id) => map.add(key, id));
  expect(keys.map((key) => map.get(key))).toEqual([0, 1, 2, 3, 4]);
  for (const key of 'edc') map.deleteNewest(key);
  expect(keys.map((key) => map.get(key))).toEqual([0, 1, -1, -1, -1]);
});

test('the frontier gives the least estimate first, then the dearest path', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(9), fc.nat(3)), long), (entries) => {
      const frontier = new Frontier();
      entries.forEach(([estimate, cost], id) => frontier.push(id, estimate, cost));
      const popped = [];
      for (; frontier.size > 0; frontier.pop()) popped.push(entries[frontier.topId]);
      expect(popped).toEqual(entries.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]));
    }),
    seeded,
  );
});
