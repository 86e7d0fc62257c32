/** The forms of an input, and the sign by which each shows. To read a new one, add it here. */
import { hasTypes, isList, lineFields, nestingOf } from '../../case';
import { Refusal } from '../../refusal';
import type { InputForm } from '../input-forms';
import { DECLARATION } from '../json/frames';
import { jsonReader } from '../json/reader';
import { numberingWarning, plainLayoutOf } from '../lines/layout';
import { plainReader } from '../lines/plain';
import { belowPreamble, countOf, isWrittenLikeWords, titlesOf } from '../lines/preamble';
import { assignsField, isCode, isMostly, isSentence, looksLikeCase, tryLine } from '../looks';
import { isField } from '../names';
import { contestReader } from '../paste/contest';
import { labelOf } from '../paste/labels';
import { labelIn, statementReader } from '../paste/statement';
import { mayBeOneNumber, valuesIn } from '../paste/values';
import { isValid, type Line, type OpenLines } from '../reading';
import { faultOf, findHeader, fittedTo, mayHideIndex } from '../table/header';
import { tableReader } from '../table/reader';
import { isProgram, namesOf } from './refusals';
import { inLines, isFilled, shortened, tryOn, type Open, type Sample } from './sample';

export interface Form {
  name: string;
  flag: InputForm;
  /** It shows by marks of its own, so the input is not checked for being prose or code. */
  isMarked?: boolean;
  /** Undefined if the sample is not in this form. `isForced` says that the user named its flag. */
  find(sample: Sample, isForced: boolean): Open | Refusal | undefined;
}

/** `{"board"` or `{board:`, but not the `{"G", "GG"}` of a table in source code. */
const OBJECT = /^\{\s*(?:["'](?![^"'\n]*["']\s*[,}])|\w+\s*:|[}#/])/;
const ARRAY = /^\[\s*(?:[[{("'\]#/]|-?\d[\d.eE+_n]*\s*,)/;
/** A line inside JSON, or a whole case of it. */
const JSON_LINE = /^(?:\{\s*$|\[\s*(?:[{"']|-?\d+\s*,.*\[)|"[^"]*"\s*:|\}\s*,?$)/;
const GREED_HEADING = /^-- ?Example \d+\s*$/m;

const hasValid = (sample: Sample, open: Open): boolean =>
  tryOn(sample, open).some((record) => isValid(sample.reading, record));

/** Whether the sample has a judge's labels. One `Case 1` alone may be a title, or even a case. */
function hasLabels({ reading, texts }: Sample): boolean {
  const labelled = texts.filter((text) =>
    /heading|input|output|expected/.test(labelIn(reading, text)?.kind ?? ''),
  );
  const isBareHeading = (text: string): boolean =>
    labelOf(text)?.kind === 'heading' && /^[a-z ]+\d*$/i.test(text);
  return (
    !labelled.every(isBareHeading) ||
    labelled.filter((text) => /^[A-Z][a-z].*\d/.test(text)).length > 1
  );
}

const hasLabel = ({ texts }: Sample, kind: string): boolean =>
  texts.some((text) => labelOf(text)?.kind === kind);

/** In a paste, a mistyped line would pass for prose; a stray label must not bring that about. */
function isMostlyPlain(sample: Sample): boolean {
  if (hasLabel(sample, 'input') && hasLabel(sample, 'output')) return false;
  return isMostly(
    sample.texts,
    (text) => /^[\w\s*-]+$/.test(text) && looksLikeCase(sample.reading, text),
  );
}

function findJson(sample: Sample, isForced: boolean): Open | undefined {
  if (isForced) return jsonReader;
  const texts = sample.text
    .split('\n')
    .map((text) => shortened({ text, line: 0 }))
    .filter(Boolean);
  const isAbove = (text: string): boolean =>
    /^(?:\/\/|#|```)/.test(text) || (!/[[{]/.test(text) && isWrittenLikeWords(text));
  const first = texts.findIndex((text) => !isAbove(text));
  const whole = first < 0 ? '' : texts.slice(first, first + 5).join('\n');
  // `holes = [3]` is a value of one case, and so is the first list of a typed one.
  const start =
    /= *\[\s*[[({#/]|^export/.test(whole) && !assignsField(sample.reading, whole)
      ? whole.replace(DECLARATION, '')
      : whole;
  const nesting = nestingOf(lineFields(sample.reading.puzzle)[0]);
  const isValue = nesting > 0 && new RegExp(`^(?:\\[\\s*){1,${nesting}}[^\\s[{(]`).test(start);
  const begins = !isValue && (OBJECT.test(start) || ARRAY.test(start));
  const isTitled = texts.slice(0, first).some((text) => !/^[/#`]/.test(text));
  if (begins && !isTitled && hasValid(sample, jsonReader)) return jsonReader;
  const isPage =
    hasLabels(sample) ||
    sample.texts.filter((text) => isCode(text) && !/^[[\]{}"']/.test(text)).length > 1;
  if (isValue || isPage) return undefined;
  const isJson = begins && (!isTitled || isValid(sample.reading, tryOn(sample, jsonReader).at(0)));
  return isJson || isMostly(texts, (text) => OBJECT.test(text) || JSON_LINE.test(text))
    ? jsonReader
    : undefined;
}

function findTable(sample: Sample, isForced: boolean): Open | Refusal | undefined {
  const { reading, written, unwrap, extent } = sample;
  // Cells are unwrapped one by one, so that a note stays as it is. HTML must come off whole lines.
  const tables = [written.filter(isFilled), sample.lines].flatMap((lines, isUnwrapped) => {
    const found = findHeader(reading, lines);
    if (!found) return [];
    const at = lines.findIndex(({ text }) => text === found.text);
    const rows = lines
      .slice(at + 1)
      .map(({ text }) => text)
      .filter((text) => !/^[\s=+|:-]*$/.test(text));
    const header = fittedTo(rows, found);
    const open = inLines(
      isUnwrapped
        ? unwrap((real) => tableReader(real, statementReader(real), header))
        : (real) => tableReader(real, unwrap(statementReader)(real), header),
    );
    const isEarly = extent === 'growing' && (isUnwrapped > 0 || mayHideIndex(found, rows[0] ?? ''));
    const isBelowCode = lines.slice(0, at).filter(({ text }) => isCode(text)).length > 1;
    const below =
      faultOf(header) || isEarly || isBelowCode
        ? []
        : tryOn(sample, open).filter(({ line }) => line > header.line);
    const isSure = header.missing.length === 0 && isValid(reading, below.at(0));
    return [
      { header, open, isSure, valid: below.filter((record) => isValid(reading, record)).length },
    ];
  });
  const table = tables
    .sort(
      (a, b) =>
        a.header.missing.length - b.header.missing.length ||
        Math.sign(b.valid) - Math.sign(a.valid),
    )
    .at(0);
  if (!table)
    return isForced
      ? new Refusal(`no header in the first 100 lines names the fields: ${namesOf(sample)}`)
      : undefined;
  const { header, open, isSure } = table;
  const isDoubtful =
    extent === 'growing' ||
    (!isForced && (!header.missing.every(isList) || hasLabels(sample) || isProgram(sample)));
  if (hasLabels(sample) && !isForced && hasLabel(sample, 'input')) return undefined;
  return isSure || !isDoubtful ? (faultOf(header) ?? open) : undefined;
}

function findStatement(sample: Sample, isForced: boolean): Open | undefined {
  if (GREED_HEADING.test(sample.text) && !sample.texts.some((text) => /["[{:]/.test(text)))
    return inLines(sample.unwrap((reading) => contestReader(reading, true)));
  const open = inLines(sample.unwrap((reading) => tableReader(reading, statementReader(reading))));
  if (isForced)
    return hasLabels(sample) || isProgram(sample) || sample.texts.slice(1).some(isSentence)
      ? open
      : undefined;
  if (!hasLabels(sample) || isMostlyPlain(sample)) return undefined;
  const records = tryOn({ ...sample, extent: 'all' }, open);
  // The first example may have a typo, or begin at the end of the sample.
  if (hasLabel(sample, 'input') && (records.length > 0 || sample.extent !== 'all')) return open;
  return records.some((record) => (record.fields && record.expected) || !isProgram(sample))
    ? open
    : undefined;
}

/** A reader of the lines below a title and a count, which `openFor` makes to suit those lines. */
function belowTitles(
  sample: Sample,
  all: Line[],
  titles: Line[],
  openFor: (lines: Line[]) => OpenLines,
): OpenLines {
  const below = all.filter(({ line }) => line > (titles.at(-1)?.line ?? 0));
  const lines = below.slice(Math.max(0, below.findIndex(isFilled)));
  const isNumber = /^\s*\d+\W*$/.test(lines.at(0)?.text ?? '');
  const count = isNumber
    ? countOf(sample.reading, openFor(lines.slice(1)), lines, sample.extent === 'all')
    : undefined;
  return belowPreamble(titles.length, count, openFor(lines.slice(count ? 1 : 0)));
}

function findContest(sample: Sample): Open | undefined {
  const { reading, written, texts, lines } = sample;
  const openFor = (): OpenLines => (real) => contestReader(real, false);
  const numbers = texts.filter((text) => /^-?\d+$/.test(text));
  if (hasTypes(reading.puzzle)) {
    // The rows of a grid may begin with any mark, so nothing is unwrapped.
    const filled = written.filter(isFilled).map(shortened);
    if (
      /^["'[{(]|=/.test(filled.at(0) ?? '') ||
      isMostly(texts, (text) => isValid(reading, tryLine(reading, text)))
    )
      return undefined;
    const open = inLines(belowTitles(sample, written, [], openFor));
    const isCounted =
      /^\d+$/.test(filled.at(0) ?? '') &&
      reading.puzzle.fields.some(nestingOf) &&
      !texts.some((text) => /^[[{]/.test(text));
    return isCounted || isValid(reading, tryOn(sample, open).at(0)) ? open : undefined;
  }
  if (!reading.puzzle.fields.some(isList) || numbers.every((text) => text === '0'))
    return undefined;
  const open = inLines(sample.unwrap(belowTitles(sample, lines, [], openFor)));
  const records = tryOn(sample, open);
  // One case of this shape may be three plain lines, of which one is mistyped.
  const isClear = records.length > 0 && numbers.length >= Math.max(2, records.length);
  return isClear && records.every((record) => isValid(reading, record)) ? open : undefined;
}

/** `"RB"`, `5`, `{3}`, `5, 1, {3}`, or a part of a list that goes over several lines. */
function isPastedValue(text: string): boolean {
  if (/^(["'])[^"']*\1,?$/.test(text)) return true;
  if (!/^[\d\s,.'_e+−[\]{}-]+$/.test(text)) return false;
  return /[[\]{}]/.test(text) || /^[^ \t,]+,?$/.test(text) || mayBeOneNumber(text);
}

function findValues(sample: Sample, isForced: boolean): Open | undefined {
  const { reading } = sample;
  const titles = titlesOf(reading, sample.lines);
  const texts = sample.texts.slice(titles.length);
  const isTyped =
    hasTypes(reading.puzzle) && !isMostly(texts, (text) => looksLikeCase(reading, text));
  const isPasted =
    (isTyped || isMostly(texts, isPastedValue)) && texts.some((text) => /^["']|[{[]/.test(text));
  const isNamed = texts.some(
    (text) =>
      assignsField(reading, text) ||
      isField(reading.roleOf(/^(\w+)\s*=(?!>)/.exec(text)?.[1] ?? '')),
  );
  if (!isForced && (!(isPasted || isNamed) || isMostlyPlain(sample))) return undefined;
  return inLines(
    sample.unwrap(
      belowTitles(sample, sample.unwrapped, titles, (lines) => valuesIn(reading, lines)),
    ),
  );
}

function findPlain(sample: Sample, isForced: boolean): Open {
  const { reading } = sample;
  const order = lineFields(reading.puzzle);
  // The user who names the form means every line that can be a case as one.
  const all = titlesOf(reading, sample.lines);
  const kept = isForced
    ? all.findIndex(({ text }) => isValid(reading, tryLine(reading, text)))
    : -1;
  const openFor =
    (lines: Line[]): OpenLines =>
    (real) => {
      const texts = lines.map(({ text }) => text);
      const isWide = texts.every(
        (text) => text.trim().split(/[\s,;|]+/, order.length).length === order.length,
      );
      const warning = isWide ? numberingWarning(texts, order[0].name) : undefined;
      if (warning) real.warn(lines[0].line, warning);
      return plainReader(real, plainLayoutOf(reading, texts, isForced));
    };
  return inLines(
    sample.unwrap(belowTitles(sample, sample.lines, kept < 0 ? all : all.slice(0, kept), openFor)),
  );
}

/** The first form that shows is the input's. Each flag has one that shows whenever it is forced. */
export const FORMS: readonly Form[] = [
  { name: 'JSON', flag: 'json', find: findJson, isMarked: true },
  { name: 'a table', flag: 'csv', find: findTable, isMarked: true },
  { name: "a judge's statement", flag: 'paste', find: findStatement, isMarked: true },
  { name: "a contest's input", flag: 'paste', find: findContest, isMarked: true },
  { name: "a judge's arguments", flag: 'paste', find: findValues },
  { name: 'plain lines', flag: 'plain', find: findPlain },
];
