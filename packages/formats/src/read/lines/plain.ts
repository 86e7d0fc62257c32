/** One case a line. */
import type { Fields } from '@puzzles/engine';
import { isList, lineFields, nestingOf, type CaseRecord, type Schema } from '../../case';
import { MAX_ITEMS } from '../../grammar/list';
import { warnOfAnswer, withExpected } from '../assemble';
import { isBlank, type LineReader, type Reading } from '../reading';
import { CASE_AND_ANSWER, type PlainLayout } from './layout';
import { caseOfLine } from './line-case';

const ARROW = ' => ';
const SPACE = 32;
const TAB = 9;
const COMMA = 44;
const SEMICOLON = 59;
const MINUS = 45;
const STAR = 42;
const ZERO = 48;

/** Reading past the end would give NaN, and make V8 treat every code as a float. */
const codeAt = (text: string, at: number): number => (at < text.length ? text.charCodeAt(at) : 0);
const isSeparator = (code: number): boolean =>
  code === SPACE || code === TAB || code === COMMA || code === SEMICOLON;
const isDigit = (code: number): boolean => code >= ZERO && code < ZERO + 10;
const isLetter = (code: number): boolean =>
  (code >= 65 && code <= 90) || (code >= 97 && code <= 122);

/**
 * Nearly every line of a large file is plain numbers or letters with one kind of separator, and needs
 * no scanner. Gives undefined for any other line, and so decides nothing that the grammar would.
 */
function simpleFieldsOf(puzzle: Schema): (text: string) => Fields | undefined {
  const order = lineFields(puzzle);
  if (order.some(nestingOf)) return () => undefined;
  const list = order.find(isList);
  const scalars = order.filter((field) => field !== list);
  const unfilled = Object.fromEntries(order.map(({ name }) => [name, '']));

  return (text) => {
    const fields: Record<string, string | string[]> = { ...unfilled };
    const items: string[] = [];
    let count = 0;
    let separator = SPACE;
    for (let at = 0; at <= text.length; at++, count++) {
      const from = at;
      let code = codeAt(text, at);
      if (count < scalars.length && scalars[count].kind === 'text') {
        while (isLetter(code) || isDigit(code) || code === STAR) code = codeAt(text, ++at);
      } else {
        const isZero = code === ZERO;
        if (code === MINUS) code = codeAt(text, ++at);
        while (isDigit(code)) code = codeAt(text, ++at);
        // `000` may be a piece of the number before it.
        if (isZero && at > from + 1) return undefined;
      }
      if (count === 0 && isSeparator(code)) separator = code;
      if (at === from || (code !== separator && at < text.length)) return undefined;
      if (count < scalars.length) fields[scalars[count].name] = text.slice(from, at);
      else if (!list || items.push(text.slice(from, at)) > MAX_ITEMS) return undefined;
    }
    if (count < scalars.length) return undefined;
    if (list) fields[list.name] = items;
    return fields;
  };
}

export function plainReader(reading: Reading, layout: PlainLayout): LineReader {
  const { margin, hasAnswerCells, faultIn } = layout;
  const simpleFields = simpleFieldsOf(reading.puzzle);

  function caseOf(text: string, line: number): CaseRecord {
    const cells = hasAnswerCells && CASE_AND_ANSWER.exec(text);
    if (cells) {
      warnOfAnswer(reading, line, 'the cell after each case');
      return caseOf(cells[1] + ARROW + cells[2], line);
    }
    const arrow = text.indexOf(ARROW);
    const answer = text.slice(arrow + ARROW.length);
    const fields = arrow > 0 && /^-?\d+$/.test(answer) && simpleFields(text.slice(0, arrow));
    if (fields) return withExpected({ line, fields }, answer);
    return caseOfLine(reading, text.startsWith(margin) ? text.slice(margin.length) : text, line);
  }

  return {
    read(text, line) {
      const fields = simpleFields(text);
      if (!fields && isBlank(text)) return;
      const error = faultIn(text);
      if (error !== undefined) reading.emit({ line, error });
      else reading.emit(fields ? { line, fields } : caseOf(text, line));
    },
  };
}
