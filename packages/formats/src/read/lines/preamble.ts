/** What may stand above cases that have no header: a title, and a line that counts them. */
import { plural } from '@puzzles/engine/solver';
import type { CaseRecord } from '../../case';
import { setAside } from '../aside';
import {
  isCapitalised,
  isData,
  isHeadline,
  isOneCase,
  isSentence,
  isWordy,
  tryLine,
} from '../looks';
import { isBlank, isValid, rehearse, type Line, type OpenLines, type Reading } from '../reading';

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
  const texts = lines.map(({ text }) => text.replace(/\s(?:#|\/\/).*/, '').trim());
  const isCase = (text: string): boolean => isValid(reading, tryLine(reading, text));
  const end = texts.findIndex((text) => !isWrittenLikeWords(text) || isData(reading, text));
  if (end <= 0) return [];
  const below = texts.slice(end);
  const cases = below.filter((text) => !isHeadline(text) && !/["'=]/.test(text) && isCase(text));
  if (cases.length === 0 && !below.some((text) => isData(reading, text))) return [];

  function isSetApart(text: string): boolean {
    if (!isCase(text)) return true;
    if (!isOneCase(text)) return cases.every(isOneCase);
    return text !== text.toUpperCase() && cases.every((one) => one === one.toUpperCase());
  }
  return lines.slice(
    0,
    texts.findIndex((text, at) => at === end || !isSetApart(text)),
  );
}

/** The number on the first of `lines`, if it counts the cases below. More may follow unless `isAll`. */
export function countOf(
  reading: Reading,
  open: OpenLines,
  lines: readonly Line[],
  isAll: boolean,
): number | undefined {
  const text = /^\s*([1-9]\d{0,8})[,;\s]*$/.exec(lines.at(0)?.text ?? '')?.[1];
  if (text === undefined) return undefined;
  const valid = (record: CaseRecord): boolean => isValid(reading, record);
  // A number that is a whole case, or begins one, is no count. With a shared value it is not whole.
  const alone = { ...reading, defaults: {} };
  const uncounted = rehearse(alone, open, lines);
  if (isValid(alone, tryLine(alone, text)) || uncounted.every(valid)) return undefined;
  const [count, rest] = [Number(text), lines.slice(1)];
  const records = rehearse(reading, open, rest);
  if (!records.some(valid) || !records[0].fields) return undefined;
  if (isAll) return records.length === count ? count : undefined;
  // Only the end of the input can bear the count out, so it must not pass as a value.
  const isShortest =
    records.length === rest.length && rest.every((one) => one.text.length > text.length);
  const mayBeValue = valid(rehearse(reading, open, lines)[0]) && !isShortest;
  return records.length > count || mayBeValue ? undefined : count;
}

/** Reads the titles and the count, and gives the other lines to the reader that `open` makes. */
export function belowPreamble(
  titles: number,
  count: number | undefined,
  open: OpenLines,
): OpenLines {
  if (titles === 0 && count === undefined) return open;
  return (reading) => {
    let seen = 0;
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
    return {
      ...reader,
      read(text, line) {
        if (seen >= titles + (count ? 1 : 0)) reader.read(text, line);
        else if (isBlank(text)) return;
        else if (seen++ < titles) setAside(reading, { text, line }, 'a title', { isTold: true });
        else reading.warn(line, `${text.trim()} is read as the number of cases`);
      },
      end() {
        if (count === undefined || count === cases) return;
        const error = `the input counts ${plural(count, 'case')}, but ends here, after ${cases}`;
        reading.emit({ line: lastLine, error });
      },
    };
  };
}
