/**
 * A judge's statement or result panel: labelled cases and answers, with prose between them. The
 * lines from one case's label to the next are an example, which is read as a whole when it ends.
 */
import { quote } from '@puzzles/engine/solver';
import { MAX_CASE_LENGTH } from '../../case';
import { readAnswer } from '../../grammar/number';
import { isBlank, isValid, neededFields, type LineReader, type Reading } from '../form';
import { caseOfLine, looksLikeCase } from '../lines/line-case';
import { isCode, isWordy } from '../lines/looks';
import { assignsField, isProse, isValueLine, warnOfCase } from './data';
import { casesOf, exampleReader, type Example } from './example';
import { labelOf, splitAtLabels, type Label } from './labels';
import { continuesList } from './wrapped';

/** What the next line without a label belongs to. */
type Part = 'values' | 'output' | 'expected' | 'explanation' | 'printout' | 'prose' | 'code';

/** A label that is misspelt, or in another language. */
const UNKNOWN_LABEL = /^\p{L}[\p{L}\p{M}\d #]{0,24}:\s*/u;
/** An example is read in parts once it has this many lines, so that memory stays flat. */
const MOST_LINES = 200_000;

/** The answer in `2`, `"2".`, `2 (by the cascade)` or `Case #1: 2`, or else the text itself. */
function answerIn(text: string): string {
  const bare = text.replace(/^case\s*#?\d+\s*:\s*/i, '').replace(/^"|["。.,;]+$/g, '');
  return /^\S*\d(?=\.?\s+[(#/]|\s+(?:moves?|balls?|steps?)\b)/.exec(bare)?.[0] ?? bare;
}

const isAnswer = (text: string): boolean => readAnswer(answerIn(text)) !== undefined;

/** The label of a trimmed line. Any word and a colon before a whole case is the label of an input. */
export function labelIn(reading: Reading, text: string): Label | undefined {
  if (assignsField(reading, text) && !/^expected\s*:/i.test(text)) return undefined;
  const known = labelOf(text);
  const unknown = known ? undefined : UNKNOWN_LABEL.exec(text);
  if (!unknown) return known;
  const [rest] = splitAtLabels(text.slice(unknown[0].length));
  const isCase = isValueLine(reading, rest) && looksLikeCase(reading, rest);
  return isCase ? { kind: 'heading', rest: text.slice(unknown[0].length) } : undefined;
}

export function statementReader(reading: Reading): LineReader {
  const readExample = exampleReader(reading);
  const needed = neededFields(reading).length;
  let example: Example | undefined;
  let length = 0;
  let part: Part = 'prose';
  /** Labels are numbered without a colon, as in `Input 1`, so the 1 of `Output 1` is no answer. */
  let numbered = false;

  const hasAnswer = (): boolean =>
    Boolean(example?.output.length) || Boolean(example?.expected.length);

  function close(): void {
    if (example) readExample(example);
    example = undefined;
  }

  function open(origin: Example['origin'], line?: number): Example {
    close();
    part = 'values';
    length = 0;
    return (example = { origin, line, values: [], output: [], expected: [] });
  }

  function addValue(into: Example, text: string, line: number): void {
    into.values.push({ text, line });
    length += text.length;
    if (into.values.length > MOST_LINES || length > MAX_CASE_LENGTH) open('heading');
  }

  /** A case that was taken for prose or code leaves its answer behind. */
  function reportStray(text: string, line: number): void {
    if (isAnswer(text)) reading.emit({ line, error: `the answer ${quote(text)} follows no case` });
  }

  function addAnswer(kind: 'output' | 'expected', text: string, line: number): void {
    if (example?.values.length && (example.origin !== 'explanation' || isAnswer(text))) {
      example[kind].push({ text: answerIn(text), line });
      return;
    }
    reportStray(text, line);
    part = 'prose';
  }

  /** Begins an example, of which `rest` may be the first line. */
  function begin(kind: 'heading' | 'input', rest: string, line: number): void {
    const opened = open(kind, kind === 'input' ? line : undefined);
    if (rest === '') return;
    if (kind === 'heading') {
      readLine(rest, line);
    } else if (assignsField(reading, rest) || /^\w+\s*=/.test(rest) || !isProse(rest)) {
      addValue(opened, rest, line);
    } else if (isValid(reading, caseOfLine(reading, rest, line))) {
      // As in an explanation, `Input: two strings` is a case only if an answer follows it.
      addValue(open('explanation'), rest, line);
    } else {
      readLine(rest, line);
    }
  }

  function readLabel({ kind, rest, number }: Label, line: number): void {
    if (kind === 'heading' || kind === 'input') {
      if (kind === 'input') numbered = number !== undefined;
      begin(kind, rest, line);
    } else if (kind === 'aside' || kind === 'printout') {
      part = kind === 'aside' ? 'explanation' : kind;
      warnOfCase(reading, rest, line, 'an explanation');
    } else if (part === 'code') {
      reportStray(rest, line);
    } else {
      if (example?.[kind].length) close();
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
    if (given === 0) return true;
    return isAnswer(text) && example !== undefined && given < casesOf(reading, example).length;
  }

  function readOther(text: string, line: number): void {
    const isData = isValueLine(reading, text) || looksLikeCase(reading, text);
    if (part === 'printout' || part === 'code' || !isData) {
      if (part !== 'printout' && !isData && isCode(text)) part = 'code';
      else if (part === 'values' || part === 'output' || part === 'expected') part = 'prose';
      const label = UNKNOWN_LABEL.exec(text)?.[0] ?? '';
      const awaitsAnswer = Boolean(example?.values.length) && !hasAnswer();
      if (awaitsAnswer && label && isAnswer(text.slice(label.length))) {
        reading.warn(line, `${quote(text)} is left out, since its label is not known`);
      }
      warnOfCase(reading, text, line, part === 'code' ? 'the code' : 'the text');
    } else {
      addValue(open(part === 'explanation' ? part : 'prose'), text, line);
    }
  }

  function readLine(text: string, line: number): void {
    const answering = part === 'output' || part === 'expected' ? part : undefined;
    // Among answers, `Case #2: 4` is one of them and no heading.
    const isNumberedAnswer = answering && /^case.*:/i.test(text) && isAnswer(text);
    const label = isNumberedAnswer ? undefined : labelIn(reading, text);
    if (label) {
      readLabel(label, line);
    } else if (part === 'values' && example && continuesValues(example, text)) {
      addValue(example, text, line);
    } else if (answering && continuesAnswers(answering, text)) {
      addAnswer(answering, text, line);
    } else {
      readOther(text, line);
    }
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
      } else if (part === 'explanation') {
        part = 'prose';
      } else if (part === 'values' && example?.values.length) {
        addValue(example, '', line);
      }
    },
    pause() {
      if (hasAnswer()) close();
    },
    flush: close,
  };
}
