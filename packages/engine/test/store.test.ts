import { equal } from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueText } from '../src/forms/value';
import { Buckets } from '../src/store/buckets';
import { Heap } from '../src/store/heap';
import { KeyTable } from '../src/store/key-table';
import { LargeMap } from '../src/store/large-map';
import { ValueMap } from '../src/store/value-map';

const seeded = { seed: 24, numRuns: 80 };
const long = { maxLength: 300, size: 'max' };

test('a key table behaves like a list of distinct keys', () => {
  const key = fc.oneof(
    fc.integer({ min: -40, max: 40 }),
    fc.maxSafeInteger(),
    fc.bigInt(0n, 9n),
    fc.string({ unit: fc.constantFrom('1', 'a', '\u0161'), maxLength: 5 }),
    fc.constantFrom('1', 'a', 0.5, '[1]', [1], [], { a: 1 }),
    fc.constantFrom(...Array.from({ length: 60 }, (_, n) => [n, n])),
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
        equal(table.find(step), list.indexOf(step));
        if (!list.includes(step)) list.push(step);
        equal(table.intern(step), list.indexOf(step));
      }
      expect(list.map((key) => table.find(key))).toEqual([...list.keys()]);
    }),
    seeded,
  );
});

test('a large map spreads over shards and shrinks back', () => {
  const map = new LargeMap(2);
  const keys = [...'abcde'];
  keys.forEach((key, id) => map.getOrAdd(key, id));
  expect(keys.map((key) => map.get(key))).toEqual([0, 1, 2, 3, 4]);
  for (let count = 0; count < 3; count++) map.deleteNewest();
  expect(keys.map((key) => map.get(key))).toEqual([0, 1, undefined, undefined, undefined]);
});

test('the heap gives the least estimate first, then the dearest path', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(9), fc.nat(3)), long), (entries) => {
      const frontier = new Heap();
      entries.forEach(([estimate, cost], id) => frontier.push(id, estimate, cost));
      const popped = [];
      while (frontier.size > 0) popped.push(entries[frontier.pop()]);
      expect(popped).toEqual(entries.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]));
    }),
    seeded,
  );
});

test('buckets give the least estimate first, whole or not, however pushes and pops are mixed', () => {
  const estimate = fc.oneof(
    fc.nat(20),
    fc.constantFrom(0.5, 7.5, 2 ** 16 - 1, 2 ** 16, 2 ** 31, 2 ** 32),
  );
  fc.assert(
    fc.property(fc.array(fc.option(estimate, { freq: 3 }), long), (steps) => {
      const buckets = new Buckets();
      const waiting = new Map();
      steps.forEach((step, id) => {
        const least = Math.min(...waiting.values());
        expect(buckets.leastEstimate()).toBe(least);
        if (step !== null) {
          buckets.push(id, step, 0);
          waiting.set(id, step);
        } else if (waiting.size > 0) {
          const popped = buckets.pop();
          expect(waiting.get(popped)).toBe(least);
          waiting.delete(popped);
        }
      });
    }),
    { ...seeded, numRuns: 50 },
  );
});

test('values get one id exactly if their texts are equal', () => {
  const leaf = fc.constantFrom(
    ...[0, -0, 1, -16, -17, 226, 227, 2 ** 15, 2 ** 31, 2 ** 53, 0.5, NaN, Infinity, 1n, -1n],
    ...['', '1', '1,1', '\u0100', true, false, null, undefined, Int8Array.of(1), Uint8Array.of(1)],
  );
  const nest = (part) =>
    fc.oneof(
      fc.array(part, { maxLength: 2 }),
      fc.dictionary(fc.constantFrom(...'abcdef'), part, { maxKeys: 3 }),
    );
  fc.assert(
    fc.property(fc.array(nest(fc.oneof(leaf, nest(leaf))), long), (values) => {
      const map = new ValueMap();
      const texts = values.map((value) => valueText(value));
      values.forEach((value, id) => equal(map.getOrAdd(value, id), texts.indexOf(texts[id])));
    }),
    { ...seeded, numRuns: 40 },
  );
});
