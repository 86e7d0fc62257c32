/** The rows under a header. What stands above it is a title. */
import { quote } from '@puzzles/engine/solver';
import { isSetting } from '../../case';
import { takenAsExpected } from '../claims';
import { attempt, isBlank, type Line, type LineReader, type Reading } from '../form';
import { isHeadline, isSentence } from '../lines/looks';
import { isField, isListField } from '../names';
import { warnOfCase } from '../paste/data';
import { commentIn } from '../unwrap/marks';
import { faultOf, findHeader, headerTest, type Header } from './header';
import { overflowOf, rowCaseOf } from './row-case';
import { rowReader } from './rows';

/** An empty cell, a cell of Markdown's rule under a header, or the border of a printed table. */
const FILLER = /^(?::?-+:?|[-+=]{3,})?$/;
/** What pandas prints below a long table. */
const SIZE = /^\[\d+ rows x \d+ columns\]$/;
/** What a spreadsheet calls the row that adds up the others. */
const TOTAL = /^(?:(?:Grand |Sub)?[Tt]otals?|TOTAL|Summe|Gesamt|合计|总计):?$/;
const UNCLOSED = 'a quote in this row is not closed, or text follows its closing quote';

/** A column `Output` is the expected answer where no other column claims one. */
function withOutputRead({ warn }: Reading, header: Header): Header {
  const { columns, line } = header;
  const output = columns.find(({ role }) => role === 'output');
  const hasClaim = columns.some(
    ({ role }) => role === 'expected' || role === 'answer' || role === 'moves',
  );
  if (!output || hasClaim) return header;
  warn(line, takenAsExpected(`the column ${quote(output.name)}`));
  const read = { ...output, role: 'expected' } as const;
  return { ...header, columns: columns.with(columns.indexOf(output), read) };
}

/** Gives a function that reads the cells of each row under a header. */
function rowsUnder(
  reading: Reading,
  given: Header,
): (cells: readonly string[], first: Line) => void {
  const { emit, warn } = reading;
  const header = withOutputRead(reading, given);
  const { columns, delimiter, missing } = header;
  const caseOf = rowCaseOf(reading, header);
  const overflow = overflowOf(reading, header);
  const hasOthers = columns.some(({ role }) => !isField(role));
  /** A row may leave out a list, a setting or a note at its end; a shorter one has lost a cell. */
  const fullWidth =
    columns.findLastIndex(({ role }) =>
      isField(role) ? !isListField(role) && !isSetting(role) : role === 'expected',
    ) + 1;
  let sawFullRow = false;

  if (header.warning !== undefined) warn(header.line, header.warning);
  if (missing.length > 0 && !overflow && columns.some(({ name, role }) => name && !role)) {
    warn(header.line, `no column is named ${missing[0].name}, so no case has any`);
  }

  function lacksCase(cells: readonly string[]): boolean {
    return cells.every((cell, at) => {
      const role = (at < columns.length ? columns[at] : overflow)?.role;
      return cell === '' || !isField(role) || isSetting(role);
    });
  }

  function othersOf(cells: readonly string[]): Map<string, string> {
    const others = new Map<string, string>();
    columns.forEach(({ name, role }, at) => {
      if (!isField(role) && (name || cells[at])) others.set(name, cells[at] ?? '');
    });
    return others;
  }

  /** Reports a line that is text among the rows, and tells whether it was. */
  function skipsText(cells: readonly string[], { text, line }: Line): boolean {
    if (SIZE.test(text)) return true;
    const isAlone = delimiter === ' ' ? isField(columns[0].role) : cells.length === 1;
    if (!isAlone || columns.length === 1) return false;
    const comment = commentIn(text);
    if (comment !== undefined) warnOfCase(reading, comment, line, 'a comment');
    else if (isHeadline(text) || (isSentence(text) && delimiter !== ' '))
      warn(line, `${quote(text)} is left out, since it is no row`);
    else return isBlank(text);
    return true;
  }

  function readRow(cells: readonly string[], line: number): void {
    if (TOTAL.test(cells[0] || (cells.at(1) ?? ''))) {
      warn(line, 'the row is left out, since it is a total');
      return;
    }
    const isEmpty = lacksCase(cells);
    if (isEmpty && columns.every(({ role }, at) => typeof role !== 'string' || !cells[at])) {
      warn(line, 'the row is left out, since its fields are empty');
      return;
    }
    const record = isEmpty
      ? { line, error: 'the row has an answer, but its fields are empty' }
      : attempt(line, () => caseOf(cells, line));
    if (cells.length >= fullWidth) sawFullRow = true;
    else if (sawFullRow && record.fields) warn(line, 'the row has fewer cells than those above it');
    emit(hasOthers ? Object.assign(record, { others: othersOf(cells) }) : record);
  }

  return (cells, first) => {
    if (!skipsText(cells, first)) readRow(cells, first.line);
  };
}

export function tableReader(reading: Reading, first: Header): LineReader {
  const { delimiter } = first;
  const mayBeHeader = headerTest(reading);
  let header = first;
  let readRow = rowsUnder(reading, header);
  let isBelowHeader = false;

  /** Joined files repeat their header, and a second table may have its columns in another order. */
  function takesHeader(row: Line): boolean {
    const next = mayBeHeader(row.text) ? findHeader(reading, [row], [delimiter]) : undefined;
    if (!next || next.missing.length > first.missing.length || faultOf(next)) return false;
    if (next.text.trim() === header.text.trim()) return true;
    header = next;
    readRow = rowsUnder(reading, header);
    return true;
  }

  const rows = rowReader(delimiter, (cells, row) => {
    if (!cells) reading.emit({ line: row.line, error: UNCLOSED });
    else if (!cells.every((cell) => FILLER.test(cell)) && !takesHeader(row)) readRow(cells, row);
  });

  return {
    read(text, line) {
      if (isBelowHeader) rows.read(text, line);
      else if (text === first.text) isBelowHeader = true;
      else if (!isBlank(text)) warnOfCase(reading, text, line, 'the title');
    },
    flush: rows.flush,
  };
}
