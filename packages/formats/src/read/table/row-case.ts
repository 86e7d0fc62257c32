/** Makes a case of the cells of one row. */
import { InputError, type Field } from '@puzzles/engine';
import { plural, quote } from '@puzzles/engine/solver';
import { isList, isSetting, type ReadCase } from '../../case';
import { readValue } from '../../grammar/fields';
import {
  isNothing,
  MAX_ITEMS,
  refuseSplitNumber,
  splitWords,
  tooManyItems,
} from '../../grammar/list';
import { readInteger } from '../../grammar/number';
import { MissingField } from '../../refusal';
import { expectedText } from '../claims';
import type { Reading } from '../form';
import { isField, isListField } from '../names';
import { unwrapCell } from '../unwrap/marks';
import type { Column, Header } from './header';
import { MOST_CELLS } from './rows';

/** Takes off what keeps a cell text in a spreadsheet: `'-5 0`, `="123"`, or quotes of its own. */
function unguarded(cell: string): string {
  if (!/^['="]/.test(cell)) return cell;
  return /^=?"(.*)"$/s.exec(cell)?.[1] ?? /^'(.*?)'?$/s.exec(cell)?.[1] ?? cell;
}

/** Where cells beyond the header go: into the list that the last column holds or counts. */
export function overflowOf({ puzzle }: Reading, { columns }: Header): Column | undefined {
  const last = columns.at(-1)?.role;
  if (isListField(last)) return { name: '', role: last };
  const startsList = last === 'count' && !columns.some(({ role }) => isListField(role));
  return startsList ? { name: '', role: puzzle.fields.find(isList) } : undefined;
}

function itemsOf(
  list: Field,
  { name }: Column,
  text: string,
  hasDecimalCommas: boolean,
): readonly string[] {
  if (text === '' || isNothing(text)) return [];
  // Under `Hole 2` stands one number, whatever commas it has.
  const value = /\d$/.test(name)
    ? [text]
    : hasDecimalCommas && /^[\d\s;-]+(?:,\d+(?:$|[\s;]+-?\d+))+$/.test(text)
      ? text.split(/[\s;]+/)
      : text;
  const items = readValue(list, value);
  return typeof items === 'string' ? [items] : items;
}

/** Gives a function that reads a row's cells, and throws an `InputError` if they are no case. */
export function rowCaseOf(
  reading: Reading,
  header: Header,
): (cells: readonly string[], line: number) => ReadCase {
  const { puzzle, defaults } = reading;
  const { columns, delimiter } = header;
  const overflow = overflowOf(reading, header);
  const list = puzzle.fields.find(isList);
  const scalars = puzzle.fields.filter((field) => !isList(field) && !isSetting(field));

  /** A comma or a space that was meant to group digits has made two cells of one number. */
  function refuseCutNumber(cells: readonly string[]): void {
    const numbers = cells.filter((_, at) => {
      const role = (columns.at(at) ?? overflow)?.role;
      return isField(role) && role.kind !== 'text';
    });
    if (numbers.some((cell) => /^0\d+$/.test(cell))) refuseSplitNumber(numbers.join(delimiter));
  }

  /** A single number such as `5,0` shows what the commas in the row's list are. */
  const hasDecimalCommas = (cells: readonly string[]): boolean =>
    columns.some(
      ({ role }, at) =>
        isField(role) && role.kind === 'integer' && /^-?\d+,0+$/.test(cells.at(at) ?? ''),
    );

  function columnAt(at: number, cell: string): Column | undefined {
    const column = at < columns.length ? columns[at] : overflow;
    if (column || cell === '') return column;
    throw new InputError(
      `${quote(cell)} lies beyond the header's ${columns.length} columns; ` +
        `put quotes around a cell that holds ${quote(delimiter)}`,
    );
  }

  return (cells, line) => {
    if (cells.length > MOST_CELLS) throw tooManyItems(overflow && list ? list.name : 'cells');
    const fields: Record<string, string | readonly string[]> = {};
    const record: ReadCase = { line, fields };
    const items: string[] = [];
    let count: string | undefined;
    let hasZero = false;
    for (let at = 0; at < cells.length; at++) {
      const column = columnAt(at, cells[at]);
      if (column?.role === undefined) continue;
      const { role } = column;
      const text = unguarded(unwrapCell(cells[at]));
      hasZero ||= text.length > 1 && text.startsWith('0');
      if (isField(role)) {
        if (isList(role))
          for (const item of itemsOf(
            role,
            column,
            text,
            text.includes(',') && hasDecimalCommas(cells),
          ))
            items.push(item);
        else if (!isSetting(role) || (text !== '' && !isNothing(text)))
          fields[role.name] = readValue(role, text);
      } else if (text !== '' && !isNothing(text)) {
        if (role === 'count') count = readInteger(column.name, text);
        else if (role === 'moves') record.moves = splitWords(text);
        else if (role === 'expected') record.expected = expectedText(text);
        else if (role === 'answer') record.expected ??= expectedText(text);
      }
    }
    if (hasZero && ', '.includes(delimiter)) refuseCutNumber(cells);
    for (const { name } of scalars) {
      const value = name in fields ? fields[name] : defaults[name];
      if (value === undefined) throw new MissingField(`the row ends before its ${name}`, name);
      fields[name] = value;
    }
    if (!list) return record;
    if (items.length > MAX_ITEMS) throw tooManyItems(list.name);
    if (count !== undefined && Number(count) !== items.length) {
      throw new InputError(
        `the row counts ${quote(count)} ${list.name}, but has ${plural(items.length, 'value')} for them`,
      );
    }
    fields[list.name] = items;
    return record;
  };
}
