/** Makes cases of one example of a statement, and pairs them with its answers. */
import { plural } from '@puzzles/engine/solver';
import { hasTypes, type CaseRecord } from '../../case';
import { setAside, type Aside } from '../aside';
import { withExpected } from '../assemble';

import { tryLine } from '../looks';
import { isValid, rehearse, type Line, type OpenLines, type Reading } from '../reading';
import { contestReader } from './contest';
import { valuesIn } from './values';

/** The lines from one case's label to the next. */
export interface Example {
  /** The label that began it or, for values that had none, what they stood in. */
  origin: 'input' | 'heading' | Aside;
  /** The line of its `Input` label. */
  line: number | undefined;
  values: Line[];
  output: Line[];
  expected: Line[];
  /** What a program printed for it. */
  printed: Line[];
  /** Its values as cases, once they have been read. */
  cases?: CaseRecord[];
}

/** Text below a statement often goes through its examples again. This many are remembered. */
const MOST_REMEMBERED = 100;

function casesIn(reading: Reading, lines: readonly Line[]): CaseRecord[] {
  const contest: OpenLines = (silent) => contestReader(silent, false);
  const isBare = hasTypes(reading.puzzle) && !lines.some(({ text }) => /["[=]/.test(text));
  const readings = [lines, lines.slice(1)].flatMap((some) =>
    [valuesIn(reading, some), ...(isBare ? [contest] : [])]
      .map((open) => rehearse(reading, open, some))
      .filter(({ length }) => some === lines || (length > 0 && String(length) === lines[0].text)),
  );
  return readings.find((cases) => cases.every((one) => isValid(reading, one))) ?? readings[0];
}

/** The cases of an example. A first line that counts the rest is no case. */
export function casesOf(reading: Reading, example: Example): CaseRecord[] {
  const { values, line } = example;
  return (example.cases ??= casesIn(reading, values).map((record) =>
    record.line === values[0].line ? { ...record, line: line ?? record.line } : record,
  ));
}

/** Gives a function that emits the cases of each example, and sets aside what in it is none. */
export function exampleReader(reading: Reading): (example: Example) => void {
  const { emit, warn } = reading;
  const answered = new Map<string, number>();

  /** Without a label or an answer, values are a case only if they are marked as one, and are new. */
  function readUnlabelled(origin: 'heading' | Aside, lines: Line[], record: CaseRecord): void {
    const { line, fields } = record;
    const text = lines.map((one) => one.text).join(' ');
    const first = fields && record.expected === undefined && answered.get(JSON.stringify(fields));
    const isTold = origin === 'the text' || origin === 'an explanation';
    const isMarked =
      text.includes('=') || (origin === 'the text' && fields && /[^\d\s,;-]/.test(text));
    if (first) warn(line, `the case is left out, since it repeats line ${first}`);
    else if (origin === 'heading' || (isTold && isMarked)) emit(record);
    else if (fields) setAside(reading, { text, line }, origin, { record, isTold });
    else
      for (const one of lines.filter((part) => part.text))
        setAside(reading, one, origin, { isTold });
  }

  function readCases(example: Example, cases: CaseRecord[], answers: Line[]): void {
    const { origin, values } = example;
    // A single answer belongs to the case just above it.
    const offset = answers.length === 1 ? cases.length - 1 : 0;
    const fit = answers.length === 1 || answers.length === cases.length;
    let next = 0;
    for (const [at, record] of cases.entries()) {
      if (fit && at >= offset) {
        emit(record.fields ? withExpected(record, answers[at - offset].text) : record);
        if (record.fields && answered.size < MOST_REMEMBERED)
          answered.set(JSON.stringify(record.fields), record.line);
      } else if (origin === 'input') {
        emit(record);
      } else {
        const from = next;
        while (next < values.length && values[next].line < (cases.at(at + 1)?.line ?? Infinity))
          next++;
        readUnlabelled(origin, values.slice(from, next), record);
      }
    }
    if (answers.length > 1 && !fit) {
      const counts = `${plural(answers.length, 'answer')} for ${plural(cases.length, 'case')}`;
      warn(answers[0].line, `the answers are left out, since there are ${counts}`);
    }
  }

  return (example) => {
    const cases = example.values.length > 0 ? casesOf(reading, example) : [];
    const answers = example.expected.length > 0 ? example.expected : example.output;
    const fault = cases.find(({ fields }) => !fields);
    // It is one case, so values that only seem to make a second are a part of the fault.
    if (fault && example.origin === 'input' && answers.length === 1)
      emit({ ...fault, line: cases[0].line });
    else readCases(example, cases, answers);
    for (const { text, line } of example.printed)
      readUnlabelled('a printout', [{ text, line }], tryLine(reading, text, line));
  };
}
