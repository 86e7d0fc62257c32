import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeControls } from '@puzzles/engine/solver';
import { fieldCells, formatCsvRow, formatJson, formatLine, readText } from '../src';
import { balls, cells } from './schemas';

test('a formula stays text and a number stays a number', () => {
  expect(formatCsvRow(['=1+1', '@A1', ' +x', ['-25', '+36'], 'a;=b', -1, '-12', '+36', null])).toBe(
    `'=1+1,'@A1,' +x,'-25 +36,"a;'=b",-1,-12,+36,`,
  );
});

test('no piece of a note is a formula, wherever a spreadsheet splits it', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a=+@" ;|\t\n-]{0,8}$/), (note) => {
      const pieces = formatCsvRow(['id', note, 'end']).split(/[;|\t\n]/);
      expect(pieces.filter((piece) => /^[ "]*[=+@-]/.test(piece))).toEqual([]);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('no control character is written raw', () => {
  const text = 'a\x1b[2J\x07\r\x7f\x9b\u202e';
  for (const written of [escapeControls(text), formatCsvRow([text]), formatJson({ text })]) {
    expect(written).toMatch(/^[ -~]+$/);
  }
  expect(JSON.parse(formatJson({ text }))).toEqual({ text });
});

const cell = fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n }).map(String);
const row = fc.stringMatching(/^[RGB01]{0,6}$/);
const cases = fc.oneof(
  fc
    .record({ start: cell, goal: cell, holes: fc.array(cell) })
    .map((fields) => ({ schema: cells, fields })),
  fc.record({ board: row, hand: row }).map((fields) => ({ schema: balls, fields })),
);

test('what is written reads back as the same case', () => {
  fc.assert(
    fc.property(cases, fc.stringMatching(/^[a=",;\n-]{0,6}$/), ({ schema, fields }, note) => {
      const header = formatCsvRow(['note', ...schema.fields.map(({ name }) => name)]);
      const table = `${header}\n${formatCsvRow([note, ...fieldCells(schema, fields)])}`;
      for (const text of [formatLine(schema, fields), formatJson(fields), table]) {
        expect(readText(schema, text)).toMatchObject([{ fields: { ...fields } }]);
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});
