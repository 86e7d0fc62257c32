import { expect, test } from 'vitest';
import { fieldsInOrder, readAnswer, readFields } from '../src';
import { splitWords } from '../src/grammar/list';
import { cells } from './schemas';

test.each([
  ['+5', '5'],
  ['−5.00', '-5'],
  ['５', '5'],
  ["10'250", '10250'],
  ['10\u00a0250', '10250'],
  ['1.234.567', '1234567'],
  ['1,234.00', '1234'],
  ['1.5e+04', '15000'],
  ['9.9999999999E+10', '99999999999'],
])('the number %j is %s', (start, read) => {
  expect(readFields(cells, { start })).toEqual({ start: read });
});

test.each(['1,500', '1.500', '1 500', '1E+11'])('the number %j is refused', (start) => {
  expect(() => readFields(cells, { start })).toThrow(/start is/);
});

test.each([
  ['100,200', ['100', '200']],
  ['12,345', ['12', '345']],
  ['{3, -4}', ['3', '-4']],
  ['c(3,4)', ['3', '4']],
  ['007 120 045', ['007', '120', '045']],
  ['1\u202f000; 2\u202f500', ['1000', '2500']],
  ['NA', []],
])('the list %j is %j', (holes, read) => {
  expect(readFields(cells, { holes })).toEqual({ holes: read });
});

test.each(['1,000', '10 000', '38,00', '1,200 3,400', '38,5; 45,5', '[1,100.00]'])(
  'the list %j is refused, in a field and as arguments',
  (holes) => {
    expect(() => readFields(cells, { holes })).toThrow(/one number or several/);
    expect(() => fieldsInOrder(cells, ['4', '9', ...holes.split(' ')])).toThrow(/one number or/);
  },
);

test('a list past the limit is refused by name', () => {
  expect(() => readFields(cells, { holes: '7,'.repeat(100_001) })).toThrow(/too many holes/);
});

test('an answer is -1 or a cost', () => {
  const answers = ['–1', '2.0', '0,3', '-2', '1,500', 'two'].map(readAnswer);
  expect(answers).toEqual([-1, 2, 0.3, undefined, undefined, undefined]);
});

test('moves keep brackets of their own', () => {
  expect(splitWords('(1:2):(3:4) fill_A (5:6)')).toEqual(['(1:2):(3:4)', 'fill_A', '(5:6)']);
  expect(splitWords("R' U R2'")).toEqual(["R'", 'U', "R2'"]);
  expect(splitWords(`["R'", 'U']`)).toEqual(["R'", 'U']);
  for (const quoted of ["'-25 +36", "'-25 +36'", "['-25','+36']"])
    expect(splitWords(quoted)).toEqual(['-25', '+36']);
  expect(splitWords('(1:2)')).toEqual(['(1:2)']);
  expect(splitWords('["-25", "36"]')).toEqual(['-25', '36']);
});
