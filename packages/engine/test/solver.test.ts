import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { InputError } from '../src';
import {
  checkChoice,
  checkObject,
  checkRange,
  drawEndlessly,
  Halt,
  haltOn,
  plural,
  quote,
  untilHalted,
} from '../src/solver';

test.each([
  ['5', '"5"'],
  [5, '5'],
  [5n, '5n'],
  [null, 'null'],
  [[5], 'a list'],
  [Object.create(null), 'an object'],
  [Symbol('\n'), 'a symbol'],
  [() => 5, 'a function'],
  ['a\n\u001b\u009b\u202e', '"a\\n\\u001b\\u009b\\u202e"'],
  ['x'.repeat(41), `"${'x'.repeat(40)}..."`],
  [10n ** 99n, `1${'0'.repeat(39)}...`],
])('quote shows value %# briefly and safely', (value, shown) => {
  expect(quote(value)).toBe(shown);
});

test('plural counts numbers and bigints', () => {
  expect([0, 1, 1n, 2n].map((count) => plural(count, 'cell')).join()).toBe(
    '0 cells,1 cell,1 cell,2 cells',
  );
});

test('a check returns a good value, and names the field and the cause of a bad one', () => {
  expect([1, 5].map((size) => checkRange('size', size, [1, 5]))).toEqual([1, 5]);
  for (const bad of [0, 6, 1.5, NaN, '3', 3n, undefined]) {
    const message = `size must be a whole number from 1 to 5 here, not ${quote(bad)}`;
    expect(() => checkRange('size', bad, [1, 5], 'here')).toThrow(new InputError(message, 'size'));
  }
  const traps = [{ name: 'a' }, { name: 'b' }];
  expect(checkChoice('trap', 'b', traps)).toBe(traps[1]);
  expect(() => checkChoice('trap', 'c', traps)).toThrow('there is no trap "c"; choose from a, b');
  expect(() => checkObject('a case', [], '{ n }')).toThrow('must be an object { n }, not a list');
});

test('untilHalted catches a halt and nothing else', () => {
  const run = (work) => untilHalted(work, (reason) => `halted: ${reason}`);
  expect(run(() => haltOn(undefined) ?? 'done')).toBe('done');
  expect(run(() => haltOn('timeLimit'))).toBe('halted: timeLimit');
  expect(() => run(() => BigInt(0.5))).toThrow(RangeError);
});

test('drawEndlessly gives up only after enough failures in a row', () => {
  const draws = [undefined, 0, undefined, 1, undefined, undefined, 2];
  const cases = drawEndlessly(() => draws.shift(), 2, 'nothing fits');
  expect([cases.next().value, cases.next().value]).toEqual([0, 1]);
  expect(() => cases.next()).toThrow(new InputError('nothing fits'));
});

test('instanceof holds between the entry points and the builds', () => {
  const require = createRequire(import.meta.url);
  const [main, solver] = [require('@puzzles/engine'), require('@puzzles/engine/solver')];
  expect(() => solver.checkRange('n', 0, [1, 2])).toThrow(main.InputError);
  expect(() => solver.checkRange('n', 0, [1, 2])).toThrow(InputError);
  expect(() => solver.haltOn('aborted')).toThrow(Halt);
  expect(new InputError('bad')).not.toBeInstanceOf(Halt);
});
