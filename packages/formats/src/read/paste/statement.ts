/**
 * A judge's statement or result panel: labelled cases and answers, with prose between them. The
 * lines from one case's label to the next are an example, which is read as a whole when it ends.
 */
import { quote } from '@puzzles/engine/solver';
import { MAX_CASE_LENGTH } from '../../case';
import { readAnswer } from '../../grammar/number';
import { setAside, type Aside } from '../aside';
import {
  assignsField,
  isCode,
  isData,
  isProse,
  isValueLine,
  isWordy,
  looksLikeCase,
  tryLine,
} from '../looks';
import { isBlank, isValid, neededFields, type LineReader, type Reading } from '../reading';
import { headerFinder } from '../table/header';
import { casesOf, exampleReader, type Example } from './example';
import { labelOf, splitAtLabels, type Label } from './labels';
import { continuesList } from './values';

/** A label that is misspelt, or in another language. */
const UNKNOWN_LABEL = /^\p{L}[\p{L}\p{M}\d #]{0,24}:\s*/u;
const LATE_TABLE =
  'a table is read only if its header is in the first 100 lines, above a valid row';
/** An example is read in parts once it has this many lines, so that memory stays flat. */
const MOST_LINES = 200_000;

/** The answer in `2`, `"2".`, `2 (by the cascade)` or `Case #1: 2`, or else the text itself. */
export function answerIn(text: string): string {
  const bare = text.replace(/^case\s*#?\d+\s*:\s*/i, '').replace(/^"|["。.,;]+$/g, '');
  return /^\S*\d(?=\.?\s+[(#/\p{L}])/u.exec(bare)?.[0] ?? bare;
}

const isAnswer = (text: string): boolean => readAnswer(answerIn(text)) !== undefined;

/** The label of a trimmed line. Any word and a colon before a whole case is the label of an input. */
export function labelIn(reading: Reading, text: string): Label | undefined {
  if (assignsField(reading, text) && !/^expected\s*:/i.test(text)) return undefined;
  const known = labelOf(text);
  const unknown = known ? undefined : UNKNOWN_LABEL.exec(text);
  if (!unknown) return known;
  const rest = text.slice(unknown[0].length);
  const [values] = splitAtLabels(rest);
  // One value alone is more often a figure or a step: `Likes: 950`, `After move 1: [[1,2],[0,3]]`.
  const isCase = isValueLine(reading, values) && looksLikeCase(reading, values);
  return isCase && (neededFields(reading).length > 1 || assignsField(reading, values))
    ? { kind: 'heading', rest }
    : undefined;
}

export function statementReader(reading: Reading): LineReader {
  const readExample = exampleReader(reading);
  const headerIn = headerFinder(reading, ['|', '\t', ',', ';']);
  const needed = neededFields(reading).length;
  let example: Example | undefined;
  let length = 0;
  /** What the next line without a label may add to the example. */
  let part: 'values' | 'output' | 'expected' | undefined;
  /** What that line is a part of otherwise. */
  let around: Aside = 'the text';
  /** Labels are numbered without a colon, as in `Input 1`, so the 1 of `Output 1` is no answer. */
  let numbered = false;

  function close(): void {
    if (example) readExample(example);
    example = undefined;
  }

  function open(origin: Example['origin'], line?: number): Example {
    close();
    part = 'values';
    length = 0;
    return (example = { origin, line, values: [], output: [], expected: [], printed: [] });
  }

  function add(lines: Example['values'], text: string, line: number): void {
    length += text.length;
    if (lines.push({ text, line }) > MOST_LINES || length > MAX_CASE_LENGTH) open('heading');
  }

  function addAnswer(kind: 'output' | 'expected', text: string, line: number): void {
    const isLabelled = example?.origin === 'input' || example?.origin === 'heading';
    if (example?.values.length && (isLabelled || isAnswer(text))) {
      example[kind].push({ text: answerIn(text), line });
      return;
    }
    // A case that was taken for prose or code leaves its answer behind.
    if (isAnswer(text)) reading.emit({ line, error: `the answer ${quote(text)} follows no case` });
    else readOther(text, line);
    part = undefined;
  }

  /** Begins an example, of which `rest` may be the first line. */
  function begin(kind: 'heading' | 'input', rest: string, line: number): void {
    const { values } = open(kind, kind === 'input' ? line : undefined);
    around = 'the text';
    if (rest === '') return;
    const isValue = isValueLine(reading, rest) || /^\w+\s*=/.test(rest) || !isProse(rest);
    if (kind === 'input' && isValue) add(values, rest, line);
    // As in an explanation, `Input: two strings` is a case only if an answer follows it.
    else if (kind === 'input' && isValid(reading, tryLine(reading, rest)))
      add(open('an explanation').values, rest, line);
    else readLine(rest, line);
  }

  function readLabel({ kind, rest, number }: Label, whole: string, line: number): void {
    if (kind === 'heading' || kind === 'input') {
      if (kind === 'input') numbered = number !== undefined;
      begin(kind, rest, line);
    } else if (kind === 'aside' || kind === 'printout') {
      part = undefined;
      around = kind === 'aside' ? 'an explanation' : 'a printout';
      setAside(reading, { text: whole, line }, around);
    } else {
      if (example?.[kind].length) close();
      if (around !== 'the code') around = 'the text';
      part = kind;
      const text = rest || (numbered ? '' : (number ?? ''));
      if (text !== '') addAnswer(kind, text, line);
    }
  }

  /** Whether a line is more of the values of an example. */
  function continuesValues({ values, origin }: Example, text: string): boolean {
    if (isValueLine(reading, text) || continuesList(text)) return true;
    if (origin !== 'input') return looksLikeCase(reading, text);
    return (
      !isProse(text) && (!isWordy(text) || values.filter((one) => one.text !== '').length < needed)
    );
  }

  /** Whether a line is the answer under a label, or one more where there are several cases. */
  function continuesAnswers(kind: 'output' | 'expected', text: string): boolean {
    const given = example?.[kind].length ?? 0;
    if (given === 0) return isAnswer(text) || !looksLikeCase(reading, text);
    return isAnswer(text) && example !== undefined && given < casesOf(reading, example).length;
  }

  function readOther(text: string, line: number): void {
    if (around === 'a printout' && example) add(example.printed, text, line);
    else if (isData(reading, text)) add(open(around).values, text, line);
    else readProse(text, line);
  }

  function readProse(text: string, line: number): void {
    part = undefined;
    const isHeader = /^\||\S\t|[,;] ?expected/i.test(text) && headerIn({ text, line });
    if (isCode(text)) around = 'the code';
    if (isHeader || around === 'the code') close();

    const label = UNKNOWN_LABEL.exec(text)?.[0];
    const awaitsAnswer =
      example?.values.length && !example.output.length && !example.expected.length;
    const isTold = Boolean(awaitsAnswer && label && isAnswer(text.slice(label.length)));
    if (isHeader) reading.emit({ line, error: LATE_TABLE });
    else setAside(reading, { text, line }, around, { isTold });
  }

  function readLine(text: string, line: number): void {
    const answering = part === 'values' ? undefined : part;
    // Among answers, `Case #2: 4` is one of them and no heading.
    const isNumberedAnswer = answering && /^case.*:/i.test(text) && isAnswer(text);
    const label = isNumberedAnswer ? undefined : labelIn(reading, text);
    if (label) readLabel(label, text, line);
    else if (part === 'values' && example && continuesValues(example, text))
      add(example.values, text, line);
    else if (answering && continuesAnswers(answering, text)) addAnswer(answering, text, line);
    else readOther(text, line);
  }

  return {
    read(given, line) {
      const text = given.trim();
      if (!isBlank(text)) {
        const pieces = splitAtLabels(text);
        // A sentence may speak of `Output:` too.
        const isCut =
          pieces.length > 1 && (labelOf(text) !== undefined || isValueLine(reading, text));
        for (const piece of isCut ? pieces : [text]) readLine(piece, line);
      } else if (part === 'values' && example?.values.length) {
        add(example.values, '', line);
      }
      if (isBlank(text) && around === 'an explanation') around = 'the text';
    },
    pause() {
      if (example?.output.length || example?.expected.length) close();
    },
    flush: close,
  };
}
