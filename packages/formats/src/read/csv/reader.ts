import { InputError } from '@puzzles/engine';
import { isList, isSetting, type ReadCase } from '../../case';
import { quote } from '@puzzles/engine/solver';
import { attempt, type LineReader, type Reading } from '../form';
import { isField, rolesOf } from '../names';
import { scalarOf, splitList, valueOf } from '../values';
import { checkHeader, type Header } from './header';
import { rowReader } from './rows';

/** Takes off what keeps a cell text in a spreadsheet: `'-5 0`, `="123"`, or quotes of its own. */
function unguarded(cell: string): string {
  if (!/^['="]/.test(cell)) return cell;
  return /^=?"(.*)"$/s.exec(cell)?.[1] ?? /^'(.*?)'?$/s.exec(cell)?.[1] ?? cell;
}

/** An empty row, or Markdown's rule under a header or fence under a table. */
function isFiller(cells: readonly string[]): boolean {
  return cells.every((cell) => /^(?::?-{2,}:?|```)?$/.test(cell));
}

/** The rows under a header. What stands above it is a title. */
export function csvReader({ puzzle, emit, warn }: Reading, header: Header): LineReader {
  const { columns, delimiter, missing } = header;
  const headerLine = header.index + 1;
  checkHeader(header, headerLine);
  if (missing.length > 0 && columns.some(({ name, role }) => name && !role)) {
    warn(`line ${headerLine}: no column is named ${missing[0].name}, so no case has any`);
  }
  const roleOf = rolesOf(puzzle);
  const lastRole = columns.at(-1)?.role;
  const overflow = isField(lastRole) && isList(lastRole) ? { name: '', role: lastRole } : undefined;
  const hasOthers = columns.some(({ role }) => !isField(role));

  function repeatsHeader(cells: readonly string[]): boolean {
    return columns.every(
      ({ name, role }, at) => !isField(role) || !name || roleOf(cells[at] ?? '') === role,
    );
  }

  function lacksCase(cells: readonly string[]): boolean {
    return cells.every((cell, at) => {
      const role = (columns.at(at) ?? overflow)?.role;
      return cell === '' || !isField(role) || isSetting(role);
    });
  }

  /** A row with only an id or a remark, which claims nothing. */
  function isRemark(cells: readonly string[]): boolean {
    return (
      lacksCase(cells) && columns.every(({ role }, at) => typeof role !== 'string' || !cells[at])
    );
  }

  function othersOf(cells: readonly string[]): Map<string, string> {
    const others = new Map<string, string>();
    columns.forEach(({ name, role }, at) => {
      if (!isField(role) && (name || cells[at])) others.set(name, cells[at] ?? '');
    });
    return others;
  }

  function caseOf(cells: readonly string[], line: number): ReadCase {
    const fields: Record<string, string | readonly string[]> = {};
    const lists: Record<string, string[]> = {};
    const record: ReadCase = { line, fields };
    for (const field of puzzle.fields)
      if (isList(field)) fields[field.name] = lists[field.name] = [];
    for (const [at, cell] of cells.entries()) {
      const column = columns.at(at) ?? overflow;
      if (!column && cell !== '') {
        throw new InputError(
          `${quote(cell)} lies beyond the header's ${columns.length} columns; ` +
            `put quotes around a cell that holds ${quote(delimiter)}`,
        );
      }
      const role = column?.role;
      const text = unguarded(cell);
      if (isField(role)) {
        if (!isList(role)) {
          if (text !== '' || !isSetting(role)) fields[role.name] = scalarOf(role, text);
        } else if (text !== '') {
          // Under `Hole 2` stands one number, whatever commas it has.
          const isOne = /\d$/.test(column?.name ?? '');
          for (const item of valueOf(role, isOne ? [text] : text)) lists[role.name].push(item);
        }
      } else if (text !== '') {
        if (role === 'moves') record.moves = splitList(text);
        else if (role === 'expected') record.expected = text;
        else if (role === 'answer') record.expected ??= text;
      }
    }
    if (lacksCase(cells)) throw new InputError('the row has an answer, but its fields are empty');
    const lost = puzzle.fields.find((field) => !isSetting(field) && !(field.name in fields));
    if (lost) throw new InputError(`the row ends before its ${lost.name}`, lost.name);
    return record;
  }

  const rows = rowReader(delimiter, (cells, line) => {
    if (!cells) {
      emit({ line, error: 'a quote in this row is not closed, or text follows its closing quote' });
    } else if (isFiller(cells) || repeatsHeader(cells)) {
      return;
    } else if (isRemark(cells)) {
      warn(`line ${line}: the row is left out, since its fields are empty`);
    } else {
      const record = attempt(line, () => caseOf(cells, line));
      if (hasOthers) record.others = othersOf(cells);
      emit(record);
    }
  });

  return {
    read(text, line) {
      if (line > headerLine) rows.read(text, line);
    },
    flush: rows.flush,
  };
}
