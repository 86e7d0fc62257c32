/** What the sample shows of plain lines as a whole, and no single line can. */
import { quote } from '@puzzles/engine/solver';
import { isList, lineFields } from '../../case';
import { isNumeric } from '../../grammar/fields';
import { isValid, type Line, type Reading } from '../form';
import { caseOfLine, looksLikeCase } from './line-case';
import { isCode, isHeadline } from './looks';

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

/** In `5 1 3 | -1`, a list could run on into the second cell, but hardly by one item in every row. */
function endInAnswers({ puzzle }: Reading, lines: readonly Line[]): boolean {
  const length = Math.max(2, lineFields(puzzle).length);
  const cases = lines.flatMap(({ text }) => CASE_AND_ANSWER.exec(text)?.[1] ?? []);
  const whole = cases.filter((text) => text.trim().split(/[ ,]+/, length).length === length);
  return whole.length > 1 && whole.length * 2 > lines.length && cases.length * 4 > lines.length * 3;
}

function marginOf(lines: readonly Line[]): string {
  const margins = lines.map(({ text }) => /^[,;\t]*/.exec(text)?.[0] ?? '');
  const shortest = margins.reduce((a, b) => (b.length < a.length ? b : a), margins.at(0) ?? '');
  // One line alone may have lost its first value.
  return lines.length > 1 || shortest.includes('\t') ? shortest : '';
}

/** Two tabs are an empty cell where other rows have a value in that column, and else only a gap. */
function emptyCellFinder(
  { puzzle }: Reading,
  lines: readonly Line[],
  margin: string,
): PlainLayout['faultIn'] {
  const scalars = lineFields(puzzle).filter((field) => !isList(field));
  const cellsOf = (text: string): string[] =>
    text
      .slice(text.startsWith(margin) ? margin.length : 0)
      .split('\t', scalars.length + 1)
      .map((cell) => cell.trim());
  const rows = lines.map(({ text }) => cellsOf(text)).filter(({ length }) => length > 1);
  const isFilled = scalars.map((_, at) => rows.some((cells) => cells.at(at)));
  const hasMore =
    puzzle.fields.some(isList) ||
    rows.some((cells) => cells.length > scalars.length && cells.every(Boolean));
  return (text) => {
    if (!text.includes('\t') || !/(?:^|\t) *\t/.test(text)) return undefined;
    const cells = cellsOf(text);
    // Where no row has more values than a case, none can have moved into the empty place.
    const isAligned = !hasMore && text.trim().split(/\s+/).length === scalars.length;
    const empty = scalars.find((_, at) => isFilled[at] && cells.at(at) === '');
    return empty && !isAligned
      ? `${empty.name} is empty, where other rows have a value`
      : undefined;
  };
}

/** The layout of `lines`. If the form `isForced`, a line that can be a case is read as one. */
export function plainLayoutOf(
  reading: Reading,
  lines: readonly Line[],
  isForced: boolean,
): PlainLayout {
  const margin = marginOf(lines);
  const emptyCellIn = emptyCellFinder(reading, lines, margin);
  if (isForced || isNumeric(reading.puzzle)) {
    const hasAnswerCells = !isForced && endInAnswers(reading, lines);
    return { margin, hasAnswerCells, faultIn: emptyCellIn };
  }
  // Where every line is a valid case in mixed letter case, a headline does not stand out.
  const standsOut = lines.some(
    ({ text }) => looksLikeCase(reading, text) || !isValid(reading, caseOfLine(reading, text, 0)),
  );
  return {
    margin,
    hasAnswerCells: false,
    faultIn(text) {
      const mayBeWords = MAY_BE_WORDS.test(text) && !/["'=]|:.*:/.test(text);
      if (mayBeWords && (isCode(text) || (standsOut && isHeadline(text)))) {
        return `${quote(text)} looks like words, not a case; if it is one, write it in capitals`;
      }
      return emptyCellIn(text);
    },
  };
}
