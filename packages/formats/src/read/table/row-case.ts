/** Makes a case of the cells of one row. */
import { InputError } from '@puzzles/engine';
import { quote, typedField } from '@puzzles/engine/solver';
import { isList, isSetting, type CaseRecord } from '../../case';
import { isNothing, MAX_ITEMS, refuseSplitNumber, tooManyItems } from '../../grammar/list';
import { assemble, othersOf, type Entry } from '../assemble';
import { isField, isListField } from '../names';
import { attempt, type Reading } from '../reading';
import { unwrapCell } from '../unwrap/marks';
import type { Column, Header } from './header';

/** Takes off what keeps a cell text in a spreadsheet: `'-5 0`, `="123"`, or quotes of its own. */
function unguarded(cell: string): string {
  if (!/^['="]/.test(cell)) return cell;
  return /^=?"(.*)"$/s.exec(cell)?.[1] ?? /^'(.*?)'?$/s.exec(cell)?.[1] ?? cell;
}

/** Where cells beyond the header go: into the list that the last column holds or counts. */
export function overflowOf({ puzzle }: Reading, { columns }: Header): Column | undefined {
  const last = columns.at(-1)?.role;
  const startsList = last === 'count' && !columns.some(({ role }) => isListField(role));
  return isListField(last) || startsList
    ? { name: '', role: puzzle.fields.find(isList) }
    : undefined;
}

/** What a cell gives its column, where null is nothing. */
function valueOf({ name, role }: Column, cell: string): unknown {
  if (role === undefined) return cell;
  if (isField(role) && typedField(role) && /^["[]/.test(cell)) return cell;
  const text = unguarded(unwrapCell(cell));
  if (isField(role) && !isList(role) && !isSetting(role)) return text;
  if (text === '' || isNothing(text)) return null;
  // Under `Hole 2` stands one number, whatever commas it has.
  return isListField(role) && /\d$/.test(name) ? [text] : text;
}

/** Refuses or mends a row in which a comma or a space stands inside a number. */
function checkNumbers(entries: Entry[], delimiter: string): void {
  const numbers = entries.filter(({ role }) => isField(role) && role.kind !== 'text');
  const texts = numbers.map(({ value }) => [value].flat().join());
  if (', '.includes(delimiter) && texts.some((text) => /^0\d+$/.test(text)))
    refuseSplitNumber(texts.join(delimiter));
  // A single number such as `5,0` shows what the commas in the row's list are.
  if (!numbers.some(({ role }, at) => !isListField(role) && /^-?\d+,0+$/.test(texts[at]))) return;
  for (const [at, entry] of numbers.entries()) {
    if (isListField(entry.role) && /^-?\d+,\d+(?:[\s;]+-?\d+,\d+)*$/.test(texts[at]))
      entry.value = texts[at].split(/[\s;]+/);
  }
}

/** Gives a function that reads the cells of a row under `header`. */
export function rowCaseOf(
  reading: Reading,
  header: Header,
): (cells: string[], line: number) => CaseRecord {
  const { columns, delimiter } = header;
  const overflow = overflowOf(reading, header);
  const hasOthers = columns.some(({ role }) => !isField(role));

  function entryOf(cell: string, at: number): Entry {
    const column = at < columns.length ? columns[at] : overflow;
    if (column) return { name: column.name, role: column.role, value: valueOf(column, cell) };
    if (cell === '') return { name: '', role: undefined, value: null };
    throw new InputError(
      `${quote(cell)} lies beyond the header's ${columns.length} columns; ` +
        `put quotes around a cell that holds ${quote(delimiter)}`,
    );
  }

  return (cells, line) => {
    const record = attempt(line, () => {
      if (cells.length > 2 * MAX_ITEMS) throw tooManyItems('cells');
      const entries = cells.map(entryOf);
      if (cells.some((cell) => /^0\d|,0/.test(cell))) checkNumbers(entries, delimiter);
      return assemble(reading, entries, line);
    });
    if (hasOthers)
      record.others = othersOf(
        columns.map(({ name, role }, at) => ({ name, role, value: cells[at] ?? '' })),
      );
    return record;
  };
}
