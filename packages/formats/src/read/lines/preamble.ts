/** What may stand above cases that have no header: a title, and a line that counts them. */
import { plural, quote } from '@puzzles/engine/solver';
import {
  isBlank,
  isValid,
  readLines,
  rehearse,
  type Line,
  type LineReader,
  type Reading,
} from '../form';
import { isValueLine } from '../paste/data';
import { caseOfLine, looksLikeCase } from './line-case';
import { isCapitalised, isHeadline, isOneCase, isSentence, isWordy } from './looks';

export interface Preamble {
  titles: readonly Line[];
  count?: { line: number; value: number };
}

/** Opens a reader of the lines below the preamble. */
type Open = (reading: Reading) => LineReader;

/** More lines of words than this are an article. */
export const MOST_TITLES = 5;

/** Whether a line is written like words. One small word alone is more likely a mistyped case. */
export function isWrittenLikeWords(text: string): boolean {
  if (isSentence(text)) return true;
  const numbers = text.slice(0, 400).match(/(?<![^\s,;])-?\d+(?![^\s,;])/g) ?? [];
  return isWordy(text) && numbers.length < 2 && (isCapitalised(text) || /\S[\s,;]+\S|:/.test(text));
}

/**
 * The first of `lines` that are a title. Where a title would pass as a case, as `Week 3` does, its
 * letter case must set it apart from the lines below.
 */
export function titlesOf(reading: Reading, lines: readonly Line[]): Line[] {
  const isData = ({ text }: Line): boolean =>
    isValueLine(reading, text.trim()) || looksLikeCase(reading, text);
  const end = lines.findIndex((one) => isData(one) || !isWrittenLikeWords(one.text.trim()));
  const below =
    end < 0 ? [] : lines.slice(end).map(({ text }) => text.replace(/\s(?:#|\/\/).*/, ''));
  const cases = below.filter(
    (text) =>
      !isHeadline(text) && !/["'=]/.test(text) && isValid(reading, caseOfLine(reading, text, 0)),
  );
  if (cases.length === 0 && !lines.slice(end).some(isData)) return [];

  function isSetApart({ text }: Line): boolean {
    if (!isValid(reading, caseOfLine(reading, text, 0))) return true;
    if (!isOneCase(text)) return cases.every(isOneCase);
    return text !== text.toUpperCase() && cases.every((one) => one === one.toUpperCase());
  }
  const titles = lines.slice(0, end);
  const first = titles.findIndex((title) => !isSetApart(title));
  return first < 0 ? titles : titles.slice(0, first);
}

/** The first of `lines`, if it is the number of cases in the rest. More may follow unless `isAll`. */
export function countOf(
  reading: Reading,
  lines: readonly Line[],
  isAll: boolean,
  open: Open,
): Preamble['count'] {
  const [first, ...rest] = lines;
  const text = /^\s*([1-9]\d{0,8})[,;\s]*$/.exec(lines.at(0)?.text ?? '')?.[1];
  if (text === undefined) return undefined;
  const count = { line: first.line, value: Number(text) };
  const records = rehearse(reading, (silent) => readLines(open(silent), rest));
  if (!records.some((record) => isValid(reading, record))) return undefined;
  if (isAll) return records.length === count.value && records[0].fields ? count : undefined;
  if (records.length > count.value || !records[0].fields) return undefined;
  // Only the end of the input can bear the count out, so it must not pass as a value.
  const [asValue] = rehearse(reading, (silent) => readLines(open(silent), lines));
  const isShortest =
    asValue.fields && rest.every((one) => one.text.length > text.length || one.text === '');
  return !isValid(reading, asValue) || (isShortest && records.length === rest.length)
    ? count
    : undefined;
}

/** Reports the preamble, and gives the other lines to the reader that `open` makes. */
export function belowPreamble(
  reading: Reading,
  { titles, count }: Preamble,
  open: Open,
): LineReader {
  if (titles.length === 0 && !count) return open(reading);
  let toSkip = titles.length + (count ? 1 : 0);
  let cases = 0;
  let lastLine = 0;
  const reader = open({
    ...reading,
    emit(record) {
      cases++;
      lastLine = record.line;
      reading.emit(record);
    },
  });
  for (const { text, line } of titles)
    reading.warn(line, `${quote(text.trim())} is read as a title`);
  if (count) reading.warn(count.line, `${count.value} is read as the number of cases`);
  return {
    ...reader,
    read(text, line) {
      if (toSkip === 0) reader.read(text, line);
      else if (!isBlank(text)) toSkip--;
    },
    end() {
      if (!count || count.value === cases) return;
      const promised = `line ${count.line} counts ${plural(count.value, 'case')}`;
      reading.emit({
        line: lastLine,
        error: `${promised}, but the input ends here, after ${cases}`,
      });
    },
  };
}
