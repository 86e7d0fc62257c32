import type { Fields } from '@puzzles/engine';
import { isList, lineFields, type CaseRecord, type ReadCase, type Schema } from '../case';
import { attempt, isBlank, type LineReader, type Reading } from './form';
import { fieldsOfLiterals } from './literal-fields';
import { scanLiterals } from './literals';

const NOT_SIMPLE = /[^\w *-]/;

/** A case with the answer that its text claims, which CSV output then keeps as a column. */
export function withExpected(record: ReadCase, expected: string): ReadCase {
  return { ...record, expected, others: new Map([['expected', expected]]) };
}

/** Reads a case that stands on one line: `5 1 3`, `5, 1, {3}`, `"G" "GG" => 2`. */
export function caseOfLine(puzzle: Schema): (text: string, line: number) => CaseRecord {
  const fieldsOf = fieldsOfLiterals(puzzle);
  const order = lineFields(puzzle);
  const list = order.find(isList);
  const scalars = order.filter((field) => field !== list);
  const unfilled = Object.fromEntries(order.map(({ name }) => [name, '']));

  // Nearly every line of a large file is words between single spaces, and needs no scanner.
  function simpleFields(text: string): Fields | undefined {
    if (NOT_SIMPLE.test(text)) return undefined;
    const fields: Record<string, string | string[]> = { ...unfilled };
    const items: string[] = [];
    let count = 0;
    for (let from = 0; from <= text.length; count++) {
      const space = text.indexOf(' ', from);
      const to = space < 0 ? text.length : space;
      if (to === from) return undefined;
      if (count < scalars.length) fields[scalars[count].name] = text.slice(from, to);
      else items.push(text.slice(from, to));
      from = to + 1;
    }
    if (list ? count < scalars.length : count !== scalars.length) return undefined;
    if (list) fields[list.name] = items;
    return fields;
  }

  return (text, line) => {
    const fields = simpleFields(text);
    if (fields) return { line, fields };
    return attempt(line, () => {
      const arrow = text.indexOf('=>');
      const given = (arrow < 0 ? text : text.slice(0, arrow)).trim();
      const unwrapped = /^\(.*\),?$/.test(given) ? given.slice(1, given.lastIndexOf(')')) : given;
      const record = { line, fields: simpleFields(given) ?? fieldsOf(scanLiterals(unwrapped)) };
      return arrow < 0 ? record : withExpected(record, text.slice(arrow + 2).trim());
    });
  };
}

/** One case a line. */
export function plainReader({ puzzle, emit }: Reading): LineReader {
  const caseOf = caseOfLine(puzzle);
  return {
    read(text, line) {
      if (!isBlank(text)) emit(caseOf(text, line));
    },
  };
}
