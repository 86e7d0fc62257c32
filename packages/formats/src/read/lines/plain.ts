/** One case a line. What no single line can tell is taken from the sample as a whole. */
import type { Fields } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { isList, lineFields, nestingOf, type CaseRecord, type Schema } from '../../case';
import { isNumeric } from '../../grammar/fields';
import { MAX_ITEMS } from '../../grammar/list';
import { warnOfAnswer, withExpected } from '../assemble';
import { isCode, isHeadline, looksLikeCase, tryLine } from '../looks';
import { isBlank, isValid, type Line, type OpenLines, type Reading } from '../reading';
import { caseOfLine } from './line-case';

/** A quick test that nearly every case fails. */
const MAY_BE_WORDS = /^[A-Z][a-z]|^(?:return|import|package|class) /;
/** A cell of numbers, and a last one that holds as small a number as an answer is. */
const CASE_AND_ANSWER = /^([-\d ,]+)[\t|] *(-1|\d\d?)\s*$/;

function endOfWord(text: string, gap: string, from: number): number {
  const code = gap.charCodeAt(0);
  let end = from;
  while (end < text.length && text.charCodeAt(end) !== code) end++;
  return end;
}

/** As `split`, which takes several times as long on a short line. The list has no spare room. */
function wordsFrom(text: string, gap: string, start: number): string[] {
  let count = 0;
  for (let from = start; from < text.length; from = endOfWord(text, gap, from) + 1) count++;
  const words = new Array<string>(count);
  for (let at = 0, from = start; at < count; from += words[at++].length + 1)
    words[at] = text.slice(from, endOfWord(text, gap, from));
  return words;
}

/**
 * Nearly every line of a large file is plain numbers or letters with one kind of separator, and needs
 * no scanner. Gives undefined for any other line, and so decides nothing that the grammar would.
 */
function simpleFieldsOf(puzzle: Schema): (text: string) => Fields | undefined {
  const order = lineFields(puzzle);
  const list = order.find(isList);
  const scalars = order.filter((field) => field !== list);
  // `000` may be a piece of the number before it.
  const number = '(?:-?[1-9]\\d*|0)';
  const values = scalars.map(({ kind }) => (kind === 'text' ? '[A-Za-z\\d*]+' : number));
  const patterns = [' ', '\t', ',', ';'].map((gap) => {
    const items = list ? `(?:${gap}${number})*` : '';
    return { gap, pattern: new RegExp(`^${values.join(gap)}${items}$`) };
  });
  if (order.some(nestingOf)) return () => undefined;
  return (text) => {
    const gap = text.length < MAX_ITEMS && patterns.find(({ pattern }) => pattern.test(text))?.gap;
    if (!gap || text === '') return undefined;
    const fields: Record<string, string | string[]> = {};
    let from = 0;
    for (const { name } of scalars) {
      const to = endOfWord(text, gap, from);
      fields[name] = text.slice(from, to);
      from = to + 1;
    }
    if (list) fields[list.name] = wordsFrom(text, gap, from);
    return fields;
  };
}

/** Rows that a program has numbered read as valid cases, with every value one place late. */
export function numberingWarning(texts: readonly string[], name: string): string | undefined {
  const numbers = texts.map((text) => Number(/^\s*(\d+)[\s,;|]/.exec(text)?.[1]));
  const counts = numbers.length > 2 && numbers.every((one, at) => one === numbers[0] + at);
  if (!counts || numbers[0] > 1) return undefined;
  return `the first values count the rows, but are read as ${name}; if they are an index, give it a column in a header`;
}

/** In `5 1 3 | -1`, a list could run on into the second cell, but hardly by one item in every row. */
function endInAnswers({ puzzle }: Reading, texts: readonly string[]): boolean {
  const length = Math.max(2, lineFields(puzzle).length);
  const cases = texts.flatMap((text) => CASE_AND_ANSWER.exec(text)?.[1] ?? []);
  const whole = cases.filter((text) => text.trim().split(/[ ,]+/, length).length === length);
  return whole.length > 1 && whole.length * 2 > texts.length && cases.length * 4 > texts.length * 3;
}

/** Two tabs are an empty cell where other rows have a value in that column, and else only a gap. */
function emptyCellFinder({ puzzle }: Reading, texts: readonly string[]) {
  const scalars = lineFields(puzzle).filter((field) => !isList(field));
  const cellsOf = (text: string): string[] =>
    text.split('\t', scalars.length + 1).map((cell) => cell.trim());
  const rows = texts.map(cellsOf).filter(({ length }) => length > 1);
  const wordsIn = (text: string): number => text.trim().split(/\s+/).length;
  const most = Math.max(...texts.map(wordsIn));
  // With a list, that takes rows of one length, and a first value that needs no second tab.
  const mayAlign =
    !puzzle.fields.some(isList) ||
    (texts.every((one) => wordsIn(one) === most) && texts.some((one) => /^\S{4,}\t\S/.test(one)));
  return (text: string): string | undefined => {
    if (!text.includes('\t') || !/(?:^|\t) *\t/.test(text)) return undefined;
    // In the fullest rows, no value has moved into an empty place: its tabs align it.
    if (mayAlign && wordsIn(text) === most) return undefined;
    const cells = cellsOf(text);
    const empty = scalars.find((_, at) => cells.at(at) === '' && rows.some((row) => row.at(at)));
    return empty && `${empty.name} is empty, where other rows have a value`;
  };
}

/** A reader of lines like these. If the form `isForced`, a line that can be a case is read as one. */
export function plainReaderFor(
  sample: Reading,
  lines: readonly Line[],
  isForced: boolean,
): OpenLines {
  const order = lineFields(sample.puzzle);
  const simpleFields = simpleFieldsOf(sample.puzzle);
  const margins = lines.map(({ text }) => /^[,;\t]*/.exec(text)?.[0] ?? '');
  const [shortest = ''] = margins.sort((a, b) => a.length - b.length);
  // The columns that are empty at the start of every row. One line alone may have lost a value.
  const margin = lines.length > 1 || shortest.includes('\t') ? shortest : '';
  const trimmed = (text: string): string =>
    text.startsWith(margin) ? text.slice(margin.length) : text;
  const texts = lines.map(({ text }) => trimmed(text));
  const emptyCellIn = emptyCellFinder(sample, texts);
  const isWide = texts.every((text) => text.trim().split(/[\s,;|]+/).length >= order.length);
  const warning = isWide ? numberingWarning(texts, order[0].name) : undefined;
  const hasAnswerCells = !isForced && isNumeric(sample.puzzle) && endInAnswers(sample, texts);
  // Where every line is a valid case in mixed letter case, a headline does not stand out.
  const standsOut = texts.some(
    (text) => looksLikeCase(sample, text) || !isValid(sample, tryLine(sample, text)),
  );
  const isWords = (text: string): boolean =>
    !isForced &&
    MAY_BE_WORDS.test(text) &&
    !/["'=]|:.*:/.test(text) &&
    !isNumeric(sample.puzzle) &&
    (isCode(text) || (standsOut && isHeadline(text)));

  function caseOf(reading: Reading, text: string, line: number): CaseRecord | undefined {
    if (isWords(text))
      return { line, error: `${quote(text)} looks like words; if it is a case, quote its values` };
    const fields = simpleFields(text);
    const cells = hasAnswerCells && CASE_AND_ANSWER.exec(text);
    if (fields && !cells) return { line, fields };
    if (isBlank(text)) return undefined;
    if (cells) warnOfAnswer(reading, line, 'the cell after each case');
    const [, before = '', answer = ''] = cells || (/^(.+) => (-?\d+)$/.exec(text) ?? []);
    const claiming = simpleFields(before);
    if (claiming) return withExpected({ line, fields: claiming }, answer);
    const error = emptyCellIn(text);
    return error
      ? { line, error }
      : caseOfLine(reading, cells ? `${before} => ${answer}` : text, line);
  }

  return (reading) => {
    if (warning) reading.warn(lines[0].line, warning);
    return {
      read(text, line) {
        const record = caseOf(reading, trimmed(text), line);
        if (record) reading.emit(record);
      },
    };
  };
}
