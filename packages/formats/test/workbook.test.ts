import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readWorkbook, textOfFile } from '../src';
import { brief, cells } from './schemas';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell is a text, a failed formula such as `#REF!`, or `[digits]` for a number. */
function cellOf(cell, place) {
  if (Array.isArray(cell)) return `<c r="${place}"><v>${cell[0]}</v></c>`;
  if (cell.startsWith('#')) return `<c r="${place}" t="e"><v>${cell}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

function workbookOf(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    const data = rows.map((row, y) =>
      row.length
        ? `<row r="${y + 1}">${row.map((cell, x) => cellOf(cell, 'ABCD'[x] + (y + 1))).join('')}</row>`
        : '',
    );
    files[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet><sheetData>${data.join('')}</sheetData></worksheet>`;
  }
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
}

const HEADER = ['start', 'goal', 'holes'];

test('a line is a row, and neither a rounded number nor a failed formula is a value', async () => {
  const long = '123456789012345678901';
  const rows = [
    [],
    ['Week 3'],
    HEADER,
    [['4'], long, '30\n40'],
    [['4'], ['1234567890123450']],
    [['4'], ['9'], '#REF!'],
  ];
  const records = await readWorkbook(cells, workbookOf({ Cases: rows }));
  expect(records).toMatchObject([
    { line: 4, fields: { start: '4', goal: long, holes: ['30', '40'] } },
    { line: 5, error: expect.stringContaining('rounded') },
    { line: 6, fields: { holes: ['#REF!'] } },
  ]);
});

test('every sheet is read, and only one with no case is left out', async () => {
  const bytes = workbookOf({
    Notes: [['Hand these in by Monday.'], ['Ann', 'done']],
    Easy: [HEADER, [['4'], ['9']]],
    Hard: [
      ['from', 'to'],
      [['5'], ['6']],
    ],
  });
  const warnings = [];
  const records = await readWorkbook(cells, bytes, { onWarning: (text) => warnings.push(text) });
  expect(records.map((record) => `${record.file}: ${brief(cells, record)}`)).toEqual([
    'sheet "Easy": 4 9',
    'sheet "Hard": !1',
  ]);
  expect(warnings).toEqual(['sheet "Notes" is left out, since it holds no case']);
  expect(await textOfFile(bytes)).toContain('start\tgoal\tholes\n4\t9');
});

test('another archive is refused', async () => {
  await expect(readWorkbook(cells, zipSync({ 'a.txt': strToU8('4 9') }))).rejects.toThrow(
    /no readable .xlsx/,
  );
});
