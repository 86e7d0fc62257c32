/** Reads the tables among some lines, and gives the other lines to another reader. */
import { isSetting } from '../../case';
import { setAside } from '../aside';
import { ignoredAmong, warnOfIgnored } from '../assemble';
import { isHeadline, isSentence, isWholeCase } from '../looks';
import { isField, isListField } from '../names';
import { labelOf } from '../paste/labels';
import {
  isBlank,
  isValid,
  neededFields,
  silenced,
  type Line,
  type LineReader,
  type Reading,
} from '../reading';
import { commentIn, withoutInlineMarks } from '../unwrap/marks';
import { faultOf, findHeader, type Header } from './header';
import { overflowOf, rowCaseOf } from './row-case';
import { cellsOf, rowReader, type Delimiter } from './rows';

/** Markdown's rule under a header, the border of a printed table, or the size that pandas prints. */
const FILLER = /^(?::?-+:?|[-+=]{3,}|\[\d+ rows x \d+ columns\])?$/;
/** What a spreadsheet calls the row that adds up the others. */
const TOTAL = /^(?:(?:Grand |Sub)?[Tt]otals?|TOTAL|Summe|Gesamt|合计|总计):?$/;
const UNCLOSED = 'a quote in this row is not closed, or text follows its closing quote';

/** A row may leave out a list, a setting or a note at its end; a shorter one has lost a cell. */
function fullWidthOf({ columns }: Header): number {
  const isNeeded = ({ role }: Header['columns'][0]): boolean =>
    isField(role) ? !isListField(role) && !isSetting(role) : role === 'expected';
  return columns.findLastIndex(isNeeded) + 1;
}

/** Gives a function that reads the cells of each row under a header. */
function rowsUnder(reading: Reading, header: Header): (cells: string[], row: Line) => void {
  const { emit, warn } = reading;
  const { columns, delimiter, missing } = header;
  const caseOf = rowCaseOf(reading, header);
  const overflow = overflowOf(reading, header);
  const roleAt = (at: number) => (at < columns.length ? columns[at] : overflow)?.role;
  const isValueAt = (at: number, role = roleAt(at)): boolean => isField(role) && !isSetting(role);
  const fullWidth = fullWidthOf(header);
  let sawFullRow = false;

  if (header.warning !== undefined) warn(header.line, header.warning);
  const ignored = ignoredAmong(columns.slice(header.hasIndex ? 1 : 0));
  warnOfIgnored(reading, ignored, header.line);
  if (missing.length > 0 && !overflow && ignored.length > 0)
    warn(header.line, `no column is named ${missing[0].name}, so no case has any`);

  function readCase(cells: string[], row: Line): void {
    const { line } = row;
    const record = caseOf(cells, line);
    const totalAt = cells[0] ? 0 : 1;
    if (TOTAL.test(cells[totalAt]) && (isValueAt(totalAt) || !isValid(reading, record))) {
      setAside(reading, row, 'a total', { record, isTold: true });
      return;
    }
    if (TOTAL.test(cells[totalAt]))
      warn(line, 'the row is a valid case, so it is not taken for a total');
    if (cells.length >= fullWidth) sawFullRow = true;
    else if (sawFullRow && record.fields) warn(line, 'the row has fewer cells than those above it');
    emit(record);
  }

  return (cells, row) => {
    const { text, line } = row;
    const isAlone = columns.length > 1 && (delimiter === ' ' ? isValueAt(0) : cells.length === 1);
    const comment =
      isAlone || (columns.length === 1 && /^\W+ /.test(text)) ? commentIn(text) : undefined;
    if (comment !== undefined) {
      setAside(reading, { text: comment, line }, 'a comment');
    } else if (isAlone && (isHeadline(text) || (delimiter !== ' ' && isSentence(text)))) {
      setAside(reading, row, 'the text', { isTold: true });
    } else if (cells.some((cell, at) => cell !== '' && isValueAt(at))) {
      readCase(cells, row);
    } else if (cells.some((cell, at) => cell !== '' && typeof roleAt(at) === 'string')) {
      emit({
        ...caseOf(cells, line),
        fields: undefined,
        error: 'the row has an answer, but its fields are empty',
      });
    } else {
      setAside(reading, row, 'the text', { isTold: true });
    }
  };
}

/** Gives a function that finds a usable header in a line. Most lines fail its first, quick test. */
function headerFinder(reading: Reading): (row: Line, delimiter?: Delimiter) => Header | undefined {
  const [{ name, aliases = [] }] = neededFields(reading);
  const starts = [name, ...aliases].map((one) => /^\p{L}{0,4}/u.exec(one)?.[0]);
  const hasName = new RegExp(starts.join('|'), 'i');
  return (row, delimiter) => {
    const header = hasName.test(row.text) && findHeader(reading, [row], delimiter && [delimiter]);
    return header && !faultOf(header) ? header : undefined;
  };
}

/**
 * The table under `main` goes on to the end, or to a judge's `Input`. A table that is found on the
 * way, as in an article, ends with the first line that has no cells. Outside its table, a valid row
 * is still read, since sorting puts one above its header.
 */
export function tableReader(reading: Reading, outside: LineReader, main?: Header): LineReader {
  const headerIn = headerFinder(reading);
  let table: ReturnType<typeof open> | undefined = main && open(main);
  let isInside = false;
  /** A header that the next line has yet to bear out. */
  let candidate: Header | undefined;

  function open(first: Header) {
    let header = first;
    let readRow = rowsUnder(reading, header);
    const rows = rowReader(first.delimiter, (cells, row) => {
      if (!cells) return reading.emit({ line: row.line, error: UNCLOSED });
      if (cells.every((cell) => FILLER.test(cell)) || FILLER.test(row.text) || isBlank(row.text))
        return;
      // Joined files repeat their header, and a second table may have its columns in another order.
      const next = headerIn(row, first.delimiter);
      if (!next || next.missing.length > first.missing.length) readRow(cells, row);
      else if (next.text.trim() !== header.text.trim())
        readRow = rowsUnder(reading, (header = next));
    });
    return { rows, header: () => header };
  }

  function isRow(header: Header, text: string): boolean {
    const cells = cellsOf(text, header.delimiter);
    if (cells.length < fullWidthOf(header)) return false;
    return isWholeCase(reading, rowCaseOf(silenced(reading), header)(cells, 0), '');
  }

  function endsTable({ delimiter }: Header, text: string): boolean {
    if (!main && (delimiter === ' ' ? isBlank(text) : !text.includes(delimiter))) return true;
    return /[:：)]/.test(text) && labelOf(withoutInlineMarks(text).trim())?.kind === 'input';
  }

  function settle(header: Header, text: string): void {
    const { columns, delimiter } = header;
    const isAsWide = columns.length > 1 && cellsOf(text, delimiter).length === columns.length;
    candidate = undefined;
    isInside = isRow(header, text) || (isAsWide && '|\t'.includes(delimiter));
    if (!isInside) return outside.read(header.text, header.line);
    outside.flush?.();
    table = open(header);
  }

  function read(text: string, line: number): void {
    if (candidate && /^[\s=+|:-]*$/.test(text)) return;
    if (candidate) settle(candidate, text);
    if (table && isInside) {
      isInside =
        table.rows.isOpen() || !endsTable(table.header(), text) || isRow(table.header(), text);
      if (isInside) return table.rows.read(text, line);
    }
    if (table && (text === main?.text || isRow(table.header(), text))) {
      outside.flush?.();
      isInside = text === main?.text;
      if (!isInside) table.rows.read(text, line);
    } else {
      candidate = main && line < main.line ? undefined : headerIn({ text, line });
      if (!candidate) outside.read(text, line);
    }
  }

  return {
    read,
    pause: () => outside.pause?.(),
    flush() {
      if (candidate) settle(candidate, '');
      table?.rows.flush();
      outside.flush?.();
    },
  };
}
