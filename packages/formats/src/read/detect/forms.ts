/** The forms of an input. Each offers its ways to read a sample that bears its marks. */
import { hasTypes, isList, lineFields, nestingOf } from '../../case';
import type { InputForm } from '../input-forms';
import { DECLARATION } from '../json/frames';
import { jsonReader } from '../json/reader';
import { plainReaderFor } from '../lines/plain';
import { belowPreamble, isWrittenLikeWords, titlesOf } from '../lines/preamble';
import { assignsField, isMostly, isSentence, looksLikeCase, tryLine } from '../looks';
import { contestReader } from '../paste/contest';
import { labelOf } from '../paste/labels';
import { labelIn, statementReader } from '../paste/statement';
import { mayBeOneNumber, valuesIn } from '../paste/values';
import { isValid, type Line, type OpenLines } from '../reading';
import { faultOf, findHeader, fittedTo, mayHideIndex } from '../table/header';
import { isRowUnder, tableReader } from '../table/reader';
import { isProgram } from './refusals';
import { inLines, isFilled, shortened, type Open, type Sample, type Trial } from './sample';

export interface Form {
  name: string;
  flag: InputForm;
  /** None if the sample lacks its marks. `isForced` says that the user named its flag. */
  ways(sample: Sample, isForced: boolean): Open[];
  /** Whether the best of those ways explains the sample. Without this, any does that is not refused. */
  explains?(trial: Trial, sample: Sample): boolean;
}

/** `{"board"` or `{board:`, but not the `{"G", "GG"}` of a table in source code. */
const OBJECT = /^\{\s*(?:["'](?![^"'\n]*["']\s*[,}])|\w+\s*:|[}#/])/;
const ARRAY = /^\[\s*(?:[[{("'\]#/]|-?\d[\d.eE+_n]*\s*,)/;
/** A line inside JSON, or a whole case of it. */
const JSON_LINE = /^(?:\{\s*$|\[\s*(?:[{"']|-?\d+\s*,.*\[)|"[^"]*"\s*:|\}\s*,?$)/;
/** `"RB"`, `5`, `{3}`, `5, 1, {3}`, or a part of a list that goes over several lines. */
const PASTED = /^(["'])[^"']*\1,?$|^(?=[\d\s,.'_e+−[\]{}-]+$)(?:.*[[\]{}]|[^ \t,]+,?$)/;

const hasLabel = ({ texts }: Sample, kind: string): boolean =>
  texts.some((text) => labelOf(text)?.kind === kind);

/** Whether the sample has a judge's labels. One `Case 1` alone may be a title, or even a case. */
function hasLabels({ reading, texts }: Sample): boolean {
  const kindOf = (text: string): string => labelIn(reading, text)?.kind ?? '';
  const labels = texts.filter((text) => /heading|input|output|expected/.test(kindOf(text)));
  if (labels.some((text) => kindOf(text) !== 'heading' || !/^[a-z ]+\d*$/i.test(text))) return true;
  return labels.filter((text) => /^[A-Z][a-z].*\d/.test(text)).length > 1;
}

/** In a paste, a mistyped line would pass for prose; a stray label must not bring that about. */
function isMostlyPlain(sample: Sample): boolean {
  const isPlain = (text: string) => /^[\w\s*-]+$/.test(text) && looksLikeCase(sample.reading, text);
  const hasExample = hasLabel(sample, 'input') && hasLabel(sample, 'output');
  return !hasExample && isMostly(sample.texts, isPlain);
}

/** Brackets and the names of fields turn up in a page or a program too, but with no case after them. */
const isPage = (sample: Sample): boolean => hasLabels(sample) || isProgram(sample);

function jsonWays({ reading, text: all }: Sample, isForced: boolean): Open[] {
  const texts = all.split('\n').flatMap((text) => shortened({ text }) || []);
  const isAbove = (text: string): boolean =>
    /^(?:\/\/|#|```)/.test(text) || (!/[[{]|Input/.test(text) && isWrittenLikeWords(text));
  const first = texts.findIndex((text) => !isAbove(text));
  const head = first < 0 ? '' : texts.slice(first, first + 5).join('\n');
  // `holes = [3]` is a value of one case, and so is the list that begins a typed one.
  const start = assignsField(reading, head) ? head : head.replace(DECLARATION, '');
  const brackets = /^[[\s]*(?=[^\s[{(])/.exec(start)?.[0].replace(/\s/g, '').length ?? 0;
  const isValue = brackets > 0 && brackets <= nestingOf(lineFields(reading.puzzle)[0]);
  const isJsonLine = (text: string): boolean => OBJECT.test(text) || JSON_LINE.test(text);
  const shows = OBJECT.test(start) || ARRAY.test(start) || isMostly(texts, isJsonLine);
  return isForced || (shows && !isValue) ? [jsonReader] : [];
}

const isJson = ({ records }: Trial, sample: Sample): boolean =>
  isValid(sample.reading, records.at(0)) || !isPage(sample);

/** Cells are unwrapped one by one, so that a note stays as it is. HTML must come off whole lines. */
function tableWays(sample: Sample, isForced: boolean): Open[] {
  const { reading, written, unwrap, extent } = sample;
  return [written.filter(isFilled), sample.lines].flatMap((lines) => {
    const found = findHeader(reading, lines);
    if (!found || faultOf(found)) return [];
    const below = lines.slice(lines.findIndex(({ text }) => text === found.text) + 1);
    const rows = below.map(({ text }) => text).filter((text) => !/^[\s=+|:-]*$/.test(text));
    if (extent === 'growing' && mayHideIndex(found, rows[0] ?? '')) return [];
    const header = fittedTo(rows, found);
    const hasCase = rows.slice(0, 3).some((row) => isRowUnder(reading, header, row));
    if (!hasCase && !isForced && (extent === 'growing' || isPage(sample))) return [];
    if (lines === sample.lines) return inLines(unwrap(tableReader(header, statementReader)));
    return inLines(tableReader(header, unwrap(statementReader)));
  });
}

function statementWays(sample: Sample, isForced: boolean): Open[] {
  const { text, texts, unwrap } = sample;
  if (/^-- ?Example \d+\s*$/m.test(text) && !texts.some((one) => /["[{:]/.test(one)))
    return [inLines(unwrap((reading) => contestReader(reading, true)))];
  const shows = isForced
    ? isPage(sample) || texts.slice(1).some(isSentence)
    : isPage(sample) && !isMostlyPlain(sample);
  return shows ? [inLines(unwrap(statementReader))] : [];
}

/** The first example may have a typo, or begin at the end of the sample. */
function isStatement({ records }: Trial, sample: Sample): boolean {
  if (hasLabel(sample, 'input')) return records.length > 0 || sample.extent !== 'all';
  const isAnswered = records.some((record) => record.fields && record.expected);
  return (
    isAnswered ||
    isValid(sample.reading, records.at(0)) ||
    (records.length > 0 && !isProgram(sample))
  );
}

function contestWays({ reading, written, lines, texts, unwrap }: Sample): Open[] {
  const open = (): OpenLines => (real) => contestReader(real, false);
  const isLone = (text: string): boolean => /^-?[1-9]\d*$/.test(text);
  if (!hasTypes(reading.puzzle)) {
    const shows = reading.puzzle.fields.some(isList) && texts.some(isLone);
    return shows ? belowPreamble(reading, lines, [], open).map(unwrap).map(inLines) : [];
  }
  const isWhole = (text: string): boolean => isValid(reading, tryLine(reading, text));
  if (/^["'[{(]|=/.test(texts.at(0) ?? '') || isMostly(texts, isWhole)) return [];
  // The rows of a grid may begin with any mark, so nothing is unwrapped.
  return belowPreamble(reading, written, [], open).map(inLines);
}

function isContest({ records, valid }: Trial, { reading, texts }: Sample): boolean {
  const lone = texts.filter((text) => /^-?\d+$/.test(text));
  // One untyped case of this shape may be three plain lines, of which one is mistyped.
  if (!hasTypes(reading.puzzle))
    return valid > 0 && valid === records.length && lone.length >= Math.max(2, valid);
  const isCounted = lone.at(0) === texts.at(0) && reading.puzzle.fields.some(nestingOf);
  return isValid(reading, records.at(0)) || (isCounted && !texts.some((one) => one.includes('[')));
}

function valueWays(sample: Sample, isForced: boolean): Open[] {
  const { reading, lines, unwrapped, unwrap } = sample;
  const titles = titlesOf(reading, lines);
  const texts = sample.texts.slice(titles.length);
  const isPasted = hasTypes(reading.puzzle)
    ? !isMostly(texts, (text) => looksLikeCase(reading, text))
    : isMostly(texts, (text) => PASTED.test(text) || mayBeOneNumber(text));
  const shows = texts.some(
    (text) => (isPasted && /^["']|[{[]/.test(text)) || assignsField(reading, text, true),
  );
  if (!isForced && (!shows || isMostlyPlain(sample))) return [];
  const open = (below: Line[]): OpenLines => valuesIn(reading, below);
  return belowPreamble(reading, unwrapped, titles, open).map(unwrap).map(inLines);
}

function plainWays({ reading, lines, unwrap }: Sample, isForced: boolean): Open[] {
  const titles = titlesOf(reading, lines, isForced);
  const open = (below: Line[]): OpenLines => plainReaderFor(reading, below, isForced);
  return belowPreamble(reading, lines, titles, open).map(unwrap).map(inLines);
}

/** The first form that explains the sample is the input's. To read a new one, add it here. */
export const FORMS: readonly Form[] = [
  { name: 'JSON', flag: 'json', ways: jsonWays, explains: isJson },
  { name: 'a table', flag: 'csv', ways: tableWays, explains: () => true },
  { name: "a judge's statement", flag: 'paste', ways: statementWays, explains: isStatement },
  { name: "a contest's input", flag: 'paste', ways: contestWays, explains: isContest },
  { name: "a judge's arguments", flag: 'paste', ways: valueWays },
  { name: 'plain lines', flag: 'plain', ways: plainWays },
];
