/** What the sample shows of plain lines as a whole, and no single line can. */
import { quote } from '@puzzles/engine/solver';
import { isList, lineFields } from '../../case';
import { isNumeric } from '../../grammar/fields';
import { isCode, isHeadline, looksLikeCase, tryLine } from '../looks';
import { isValid, type Reading } from '../reading';

export interface PlainLayout {
  /** The separators of columns that are empty at the start of every row. */
  margin: string;
  /** Whether each row is two cells: a whole case, and its answer. */
  hasAnswerCells: boolean;
  /** Why a line is refused although it would pass as a case, if it is. */
  faultIn: (text: string) => string | undefined;
}

/** A quick test that nearly every case fails. */
const MAY_BE_WORDS = /^[A-Z][a-z]|^(?:return|import|package|class) /;
/** A cell of numbers, and a last one that holds as small a number as an answer is. */
export const CASE_AND_ANSWER = /^([-\d ,]+)[\t|] *(-1|\d\d?)\s*$/;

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
function emptyCellFinder(
  { puzzle }: Reading,
  texts: readonly string[],
  margin: string,
): PlainLayout['faultIn'] {
  const scalars = lineFields(puzzle).filter((field) => !isList(field));
  const cellsOf = (text: string): string[] =>
    text
      .slice(text.startsWith(margin) ? margin.length : 0)
      .split('\t', scalars.length + 1)
      .map((cell) => cell.trim());
  const wordsIn = (text: string): number => text.trim().split(/\s+/).length;
  const rows = texts.map(cellsOf).filter(({ length }) => length > 1);
  const isFilled = scalars.map((_, at) => rows.some((cells) => cells.at(at)));
  const most = Math.max(...texts.map(wordsIn));
  // A value that fills a tab stop needs one tab after it, where a shorter one needs two.
  const isAligned = (text: string): boolean =>
    wordsIn(text) === most &&
    (!puzzle.fields.some(isList) ||
      (/^\S{1,7}\t\t/.test(text) &&
        texts.some((one) => /^\S{4,}\t\S/.test(one)) &&
        texts.every((one) => wordsIn(one) === most)));
  return (text) => {
    if (!text.includes('\t') || !/(?:^|\t) *\t/.test(text)) return undefined;
    if (isAligned(text)) return undefined;
    const cells = cellsOf(text);
    const empty = scalars.find((_, at) => isFilled[at] && cells.at(at) === '');
    return empty && `${empty.name} is empty, where other rows have a value`;
  };
}

/** The layout of `texts`. If the form `isForced`, a line that can be a case is read as one. */
export function plainLayoutOf(
  reading: Reading,
  texts: readonly string[],
  isForced: boolean,
): PlainLayout {
  const margins = texts.map((text) => /^[,;\t]*/.exec(text)?.[0] ?? '');
  const [shortest = ''] = margins.sort((a, b) => a.length - b.length);
  // One line alone may have lost its first value.
  const margin = texts.length > 1 || shortest.includes('\t') ? shortest : '';
  const emptyCellIn = emptyCellFinder(reading, texts, margin);
  if (isForced || isNumeric(reading.puzzle))
    return {
      margin,
      hasAnswerCells: !isForced && endInAnswers(reading, texts),
      faultIn: emptyCellIn,
    };
  // Where every line is a valid case in mixed letter case, a headline does not stand out.
  const standsOut = texts.some(
    (text) => looksLikeCase(reading, text) || !isValid(reading, tryLine(reading, text)),
  );
  const faultIn = (text: string): string | undefined => {
    const mayBeWords = MAY_BE_WORDS.test(text) && !/["'=]|:.*:/.test(text);
    if (!mayBeWords || !(isCode(text) || (standsOut && isHeadline(text)))) return emptyCellIn(text);
    return `${quote(text)} looks like words, not a case; if it is one, put its values in quotes`;
  };
  return { margin, hasAnswerCells: false, faultIn };
}
