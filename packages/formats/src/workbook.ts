/** Reads an `.xlsx` workbook: each sheet is the text that copying its cells would give. */
import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { lineFields, type CaseRecord, type Schema } from './case';
import { decodeText } from './read/decoder';
import { isWholeCase, looksLikeCase } from './read/looks';
import { readingOf, readText, type ReadOptions } from './read/reader';

/** A workbook is unpacked whole. */
export const MAX_WORKBOOK_BYTES = 32 * 2 ** 20;
const TOO_LARGE = 'a workbook may have 32 MiB, or 256 unpacked; save its sheets as CSV';

/** Whether bytes begin as a zip archive, which a workbook is. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
}

/** A sheet keeps 15 digits. A longer number gets the exponent by which the grammar refuses it. */
function parseNumber(text: string): string {
  return Math.abs(Number(text)) >= 1e15 ? Number(text).toExponential() : String(Number(text));
}

function cellText(cell: string | boolean | Date | null): string {
  const text =
    cell instanceof Date ? cell.toISOString().replace('T00:00:00.000Z', '') : String(cell ?? '');
  const flat = text.replace(/[\t\r\n]+/g, ' ');
  return /^ *"(?![^"]*" *$)/.test(flat) ? `"${flat.replaceAll('"', '""')}"` : flat;
}

/** The library reads a failed formula as an empty cell, which is a valid hand. As text it is refused. */
async function withErrorsAsText(bytes: Uint8Array): Promise<ArrayBuffer> {
  const { strFromU8, strToU8, unzipSync, zipSync } = await import('fflate');
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if ((size += originalSize) > 8 * MAX_WORKBOOK_BYTES) throw new InputError(TOO_LARGE);
      return /\.(?:xml|rels)$/.test(name);
    },
  });
  for (const name of Object.keys(files).filter((one) => one.includes('worksheets/')))
    files[name] = strToU8(strFromU8(files[name]).replaceAll(' t="e"', ' t="str"'));
  return Uint8Array.from(zipSync(files, { level: 0 })).buffer;
}

/** The sheets of a workbook, with a line for each row and a tab between cells. */
async function sheetsOf(bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  if (bytes.length > MAX_WORKBOOK_BYTES) throw new InputError(TOO_LARGE);
  const { default: read } = await import('read-excel-file/universal');
  const sheets = await withErrorsAsText(bytes)
    .then((archive) => read(archive, { parseNumber }))
    .catch((error: unknown) => {
      if (error instanceof InputError) throw error;
      throw new InputError('the input is a zip archive, but no readable .xlsx workbook');
    });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: (data as Parameters<typeof cellText>[0][][])
      .map((row) =>
        row
          .map(cellText)
          .join('\t')
          .replace(/(?<!\t)\t+$/, ''),
      )
      .join('\n'),
  }));
}

/**
 * The cases of every sheet. Among several, each names its sheet as its `file`, and one that has no
 * case in any neighbouring cells, such as a sheet of notes, is left out with a warning.
 */
export async function readWorkbook(
  puzzle: Schema,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<CaseRecord[]> {
  const sheets = (await sheetsOf(bytes)).filter(({ text }) => text.trim() !== '');
  if (sheets.length === 1) return readText(puzzle, sheets[0].text, options);
  const reading = readingOf(puzzle, options);
  const holdsCase = (cells: string[]): boolean =>
    cells.some((_, at) =>
      looksLikeCase(reading, cells.slice(at, at + lineFields(puzzle).length).join('\t')),
    );
  return sheets.flatMap(({ name, text }) => {
    const file = `sheet ${quote(name)}`;
    const onWarning = (message: string): void => options.onWarning?.(`${file}, ${message}`);
    const records = readText(puzzle, text, { ...options, onWarning });
    const hasCases =
      records.some((record) => isWholeCase(reading, record, '')) ||
      text.split('\n').some((row) => holdsCase(row.split('\t')));
    if (!hasCases) options.onWarning?.(`${file} is left out, since it holds no case`);
    return hasCases
      ? records.map((record) => ({
          ...record,
          file,
          others: new Map([['sheet', name], ...(record.others ?? [])]),
        }))
      : [];
  });
}

/** The text of a whole file: in any encoding, or the sheets of a workbook, one below another. */
export async function textOfFile(bytes: Uint8Array): Promise<string> {
  if (!isWorkbook(bytes)) return decodeText(bytes);
  return (await sheetsOf(bytes)).map(({ text }) => text).join('\n\n');
}
