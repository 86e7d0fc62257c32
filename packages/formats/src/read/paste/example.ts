/** Makes cases of one example of a statement, and pairs them with its answers. */
import { plural, quote } from '@puzzles/engine/solver';
import type { CaseRecord } from '../../case';
import { withExpected } from '../claims';
import { readLines, rehearse, type Line, type Reading } from '../form';
import { layoutOf } from './layout';
import { valueReader } from './values';

/** The lines from one case's label to the next. */
export interface Example {
  /** The label that began it or, for values that had none, what they stood in. */
  origin: 'input' | 'heading' | 'explanation' | 'prose';
  /** The line of its `Input` label. */
  line: number | undefined;
  values: Line[];
  output: Line[];
  expected: Line[];
  /** Its values as cases, once they have been read. */
  cases?: CaseRecord[];
}

const BARE_NUMBERS = /^[\d\s,;-]*$/;
/** Text below a statement often goes through its examples again. This many are remembered. */
const MOST_REMEMBERED = 100;

function readValues(reading: Reading, lines: readonly Line[]): CaseRecord[] {
  const layout = layoutOf(reading, lines);
  return rehearse(reading, ({ emit }) =>
    readLines(valueReader({ ...reading, emit }, layout), lines),
  );
}

/** The cases of an example. A first line that counts the rest is no case. */
export function casesOf(reading: Reading, example: Example): CaseRecord[] {
  if (example.cases) return example.cases;
  const { values } = example;
  if (/^\d{1,6}$/.test(values[0].text)) {
    const counted = readValues(reading, values.slice(1));
    const fits = counted.length === Number(values[0].text) && counted.length > 0;
    if (fits && counted.every(({ fields }) => fields)) return (example.cases = counted);
  }
  const cases = readValues(reading, values);
  return (example.cases = cases.map((one, at) =>
    at ? one : { ...one, line: example.line ?? one.line },
  ));
}

/** Gives a function that emits the cases of each example, and reports what in it is none. */
export function exampleReader(reading: Reading): (example: Example) => void {
  const { emit, warn } = reading;
  const answered = new Map<string, number>();

  /** Without a label or an answer, values are a case only if they are a whole and a new one. */
  function readUnlabelled({ origin, values }: Example, record: CaseRecord): void {
    const text = values.find(({ line }) => line === record.line)?.text ?? '';
    const first = answered.get(JSON.stringify(record.fields));
    const isNamed = text.includes('=');
    if (first !== undefined)
      warn(record.line, `the case is left out, since it repeats line ${first}`);
    else if (
      record.fields &&
      origin === 'prose' &&
      values.every((one) => BARE_NUMBERS.test(one.text))
    ) {
      emit({
        line: record.line,
        error: `${quote(text)} may be a case or a part of the text; put Input: before a case`,
      });
    } else if (record.fields && (origin !== 'explanation' || isNamed)) emit(record);
    else if (!record.fields && (origin === 'heading' || isNamed)) emit(record);
    else warn(record.line, `${quote(text)} is left out, as part of the text`);
  }

  return (example) => {
    if (example.values.length === 0) return;
    const cases = casesOf(reading, example);
    const answers = example.expected.length > 0 ? example.expected : example.output;
    const fault = cases.find(({ fields }) => !fields);
    if (fault && example.origin === 'input' && answers.length === 1) {
      // It is one case, so values that only seem to make a second are a part of the fault.
      emit({ ...fault, line: cases[0].line });
      return;
    }
    // A single answer belongs to the case just above it.
    const firstAnswered = answers.length === 1 ? cases.length - 1 : 0;
    const fit = answers.length === 1 || answers.length === cases.length;
    if (answers.length > 1 && !fit) {
      const counts = `${plural(answers.length, 'answer')} for ${plural(cases.length, 'case')}`;
      warn(answers[0].line, `the answers are left out, since there are ${counts}`);
    }
    for (const [at, record] of cases.entries()) {
      if (fit && at >= firstAnswered) {
        emit(record.fields ? withExpected(record, answers[at - firstAnswered].text) : record);
        if (record.fields && answered.size < MOST_REMEMBERED) {
          answered.set(JSON.stringify(record.fields), record.line);
        }
      } else if (example.origin === 'input') {
        emit(record);
      } else {
        readUnlabelled(example, record);
      }
    }
  };
}
