/** Reads the rows under a header. */
import { isSetting } from '../../case';
import { setAside } from '../aside';
import { ignoredAmong, warnOfIgnored } from '../assemble';
import { isHeadline, isSentence, isWholeCase } from '../looks';
import { isField, isListField } from '../names';
import { labelOf } from '../paste/labels';
import { isBlank, isValid, silenced, type Line, type OpenLines, type Reading } from '../reading';
import { commentIn, withoutInlineMarks } from '../unwrap/marks';
import { headerFinder, type Header } from './header';
import { overflowOf, rowCaseOf } from './row-case';
import { cellsOf, rowReader } from './rows';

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

/** Whether a line is a whole case as a row under `header`. */
export function isRowUnder(reading: Reading, header: Header, text: string): boolean {
  const cells = cellsOf(text, header.delimiter);
  if (cells.length < fullWidthOf(header)) return false;
  return isWholeCase(reading, rowCaseOf(silenced(reading), header)(cells, 0), '');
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
    if (isBlank(text)) return;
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

/**
 * The table under `first` goes on to the end, or to a judge's `Input`. The lines around it go to the
 * reader that `openOutside` makes, but for valid rows, since sorting puts one above its header.
 */
export function tableReader(first: Header, openOutside: OpenLines): OpenLines {
  return (reading) => {
    const { delimiter } = first;
    const outside = openOutside(reading);
    const headerIn = headerFinder(reading, [delimiter]);
    let header = first;
    let readRow = rowsUnder(reading, header);
    let isInside = false;

    const rows = rowReader(delimiter, (cells, row) => {
      if (!cells) reading.emit({ line: row.line, error: UNCLOSED });
      if (!cells || cells.every((cell) => FILLER.test(cell)) || FILLER.test(row.text)) return;
      // Joined files repeat their header, and a second table may have its columns in another order.
      const next = headerIn(row);
      if (!next || next.missing.length > first.missing.length) readRow(cells, row);
      else if (next.text.trim() !== header.text.trim())
        readRow = rowsUnder(reading, (header = next));
    });

    const isRow = (text: string): boolean => isRowUnder(reading, header, text);

    function read(text: string, line: number): void {
      const isLabel =
        /[:：)]/.test(text) && labelOf(withoutInlineMarks(text).trim())?.kind === 'input';
      if (isLabel && !rows.isOpen() && !isRow(text)) isInside = false;
      const isOwn = isInside || text === first.text || isRow(text);
      if (isOwn && !isInside) outside.flush?.();
      isInside ||= text === first.text;
      (isOwn ? rows : outside).read(text, line);
    }

    function flush(): void {
      rows.flush();
      outside.flush?.();
    }
    return { ...outside, read, flush };
  };
}
