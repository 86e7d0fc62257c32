import { InputError } from '@puzzles/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createReader, INPUT_FORMS, readText, type InputForm, type Schema } from '../src';
import { balls, cells } from './schemas';

const PIECES = [
  ...'\n\n\n\r\t ,,;|"""\'{}[]()=:\\-+*#\0\ufeff“”'.split(''),
  ...[
    'board',
    'hand',
    'start',
    'goal',
    'holes',
    'Hole 1',
    'expected',
    'moves',
    '__proto__',
    'input',
  ],
  ...['Input:', 'Output:', 'Returns: ', '0)', 'Example 1:', '=>', '```', '//', 'null', '"board":'],
  ...['board,hand\n', 'start;goal;holes\n', '{"start":1,"goal":', '"RB"', '{3, 4}', 'board = '],
  ...['RB', '5', '-1', '1.5', '1E+18', '1,000', '123456789012345678901'],
];

const soup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' })
  .map((parts) => parts.join(''));
const schema = fc.constantFrom(balls, cells);
const form = fc.constantFrom(undefined, undefined, undefined, ...INPUT_FORMS);

function readInPieces(puzzle: Schema, text: string, size: number, given?: InputForm) {
  const reader = createReader(puzzle, { form: given });
  const records = [];
  try {
    for (let at = 0; at < text.length; at += size)
      records.push(...reader.push(text.slice(at, at + size)));
    return [...records, ...reader.end()];
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

test('any text gives cases or errors, in the order of their lines', () => {
  const anyText = fc.oneof(soup, soup, fc.string({ unit: 'binary' }), fc.json());
  fc.assert(
    fc.property(schema, anyText, form, (puzzle, text, given) => {
      const records = readText(puzzle, text, { form: given });
      const lines = records.map(({ line }) => line);
      expect(lines).toEqual(lines.toSorted((a, b) => a - b));
      for (const { fields, error, line } of records) {
        expect(fields === undefined).toBe(Boolean(error));
        expect(line).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
      }
    }),
    { seed: 2, numRuns: 600 },
  );
});

test('where the input is cut changes nothing', () => {
  fc.assert(
    fc.property(schema, soup, fc.integer({ min: 1, max: 7 }), form, (puzzle, text, size, given) => {
      expect(readInPieces(puzzle, text, size, given)).toEqual(
        readInPieces(puzzle, text, Infinity, given),
      );
    }),
    { seed: 3, numRuns: 300 },
  );
});

test.each([
  ' ',
  '"',
  ',',
  '[',
  '{',
  '(',
  '1',
  '1,',
  '1 ',
  'é',
  'a=',
  '"a" ',
  '",\n',
  '{1,\n',
  '1,\n',
  '\n',
])('a long run of %j is read to its end', (piece) => {
  const run = piece.repeat(piece.includes('\n') ? 300 : 3000);
  for (const head of [
    'x',
    'start,goal,holes\n1,2,',
    'Input: 1, 2, {',
    'Input: ',
    '{"start":1,"goal":2,"holes":"',
  ]) {
    const records = readText(cells, `${head}${run}x`);
    expect(records.length).toBeGreaterThan(0);
  }
});
