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
import { isBlank, isValid, type Line, type OpenLines, type Reading } from '../reading';

/** Whether a line is written like words. One small word alone is more likely a mistyped case. */
export function isWrittenLikeWords(text: string): boolean {
  if (isSentence(text)) return true;
  const numbers = text.slice(0, 400).match(/(?<![^\s,;])-?\d+(?![^\s,;])/g) ?? [];
  return isWordy(text) && numbers.length < 2 && (isCapitalised(text) || /\S[\s,;]+\S|:/.test(text));
}

/**
 * The first of `lines` that are a title. Where a title would pass as a case, as `Week 3` does, its
 * letter case must set it apart from the lines below, and the form must not be `forced`.
 */
export function titlesOf(reading: Reading, lines: readonly Line[], forced = false): Line[] {
  const texts = lines.map(({ text }) => text.replace(/\s(?:#|\/\/).*/, '').trim());
  const isCase = (text: string): boolean => isValid(reading, tryLine(reading, text));
  const end = texts.findIndex((text) => !isWrittenLikeWords(text) || isData(reading, text));
  if (end <= 0) return [];
  const below = texts.slice(end);
  const cases = below.filter((text) => !isHeadline(text) && !/["'=]/.test(text) && isCase(text));
  if (cases.length === 0 && !below.some((text) => isData(reading, text))) return [];
  const isCapitals = (text: string): boolean => text === text.toUpperCase();
  const isApart = (text: string): boolean =>
    isOneCase(text) ? !isCapitals(text) && cases.every(isCapitals) : cases.every(isOneCase);
  const first = texts.findIndex(
    (text, at) => at === end || (isCase(text) && (forced || !isApart(text))),
  );
  return lines.slice(0, first);
}

/** Reads the titles and the count, and gives the other lines to the reader that `open` makes. */
function withPreamble(titles: number, count: number, open: OpenLines): OpenLines {
  if (titles + count === 0) return open;
  return (reading) => {
    let [seen, cases, last] = [0, 0, 0];
    const fail = (fault: string): void =>
      reading.emit({
        line: last,
        error: `the input counts ${plural(count, 'case')}, but ${fault}`,
      });
    function emit(record: CaseRecord): void {
      last = record.line;
      reading.emit(record);
      if (cases++ === count && count > 0) fail('goes on here');
    }
    const reader = open({ ...reading, emit });
    return {
      ...reader,
      read(text, line) {
        if (seen >= titles + Math.sign(count)) reader.read(text, line);
        else if (isBlank(text)) return;
        else if (seen++ < titles) setAside(reading, { text, line }, 'a title', { isTold: true });
        else reading.warn((last = line), `${count} is read as the number of cases`);
      },
      end() {
        if (cases < count) fail(`ends here, after ${cases}`);
      },
    };
  };
}

/**
 * The ways to read the `lines` below `titles`: as they are, and with a first number as their count.
 * `openFor` makes a reader to suit the lines that are left.
 */
export function belowPreamble(
  reading: Reading,
  lines: readonly Line[],
  titles: readonly Line[],
  openFor: (lines: Line[]) => OpenLines,
): OpenLines[] {
  const last = titles.at(-1)?.line ?? 0;
  const from = lines.findIndex(({ text, line }) => line > last && !isBlank(text));
  const [first, ...rest] = from < 0 ? [{ text: '', line: 0 }] : lines.slice(from);
  const plain = withPreamble(titles.length, 0, openFor([first, ...rest]));
  const count = /^\s*([1-9]\d{0,8})[,;\s]*$/.exec(first.text)?.[1];
  const isCase = (given: Reading): boolean => isValid(given, tryLine(given, first.text));
  if (count === undefined || isCase({ ...reading, defaults: {} })) return [plain];
  const counted = withPreamble(titles.length, Number(count), openFor(rest));
  // With a shared value it would pass as a case, but is unlikely to be the one shortest.
  const isLikely =
    isCase(reading) &&
    (rest.length === Number(count) || rest.every(({ text }) => text.length > count.length));
  return isLikely ? [counted, plain] : [plain, counted];
}
