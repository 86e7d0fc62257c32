/** JSON Lines, or an array of cases. The literals of Python and JavaScript count as JSON. */
import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { isList, lineFields, nestingOf, type CaseRecord, type ReadCase } from '../../case';
import { setAside } from '../aside';
import {
  assemble,
  ignoredAmong,
  keptWhole,
  othersOf,
  warnOfIgnored,
  type Entry,
} from '../assemble';
import { caseOfLiterals } from '../lines/line-case';
import type { Literal } from '../lines/literals';
import { isWrittenLikeWords } from '../lines/preamble';
import { isField } from '../names';
import { answerIn } from '../paste/statement';
import {
  attempt,
  isValid,
  neededFields,
  silenced,
  type FormReader,
  type Reading,
} from '../reading';
import { jsonFramer } from './frames';
import { parseLiteral } from './parse';

type JsonObject = Record<string, unknown>;

/** The keys under which a case may stand whole, beside its answer, as in the output of `--json`. */
const HOLDER = /^(?:inputs?|in|args|arguments|params)$/i;

const isArray = (value: unknown): value is unknown[] => Array.isArray(value);
const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !isArray(value);
const hasField = ({ roleOf }: Reading, object: JsonObject): boolean =>
  Object.keys(object).some((key) => isField(roleOf(key)));

function literalOf(value: unknown): Literal {
  const shape = value === null ? 'empty' : isArray(value) ? 'list' : 'quoted';
  return { text: typeof value === 'string' ? value : JSON.stringify(value), shape, gap: '', value };
}

/** `[5, 1, [3]]` has the values of the plain line, and `[[5, 1, [3]], -1]` an answer beside them. */
function caseOfArray(reading: Reading, values: unknown[], line: number): ReadCase {
  const [first] = lineFields(reading.puzzle);
  const isPair = values.length === 2 && typeof values[0] === 'object' && !isList(first);
  if (!isPair || nestingOf(first) > 0) return caseOfLiterals(reading, values.map(literalOf), line);
  return caseOfValue(reading, { input: values[0], output: values[1] }, line);
}

/** The members that a holder's value stands for: it is an object, an array, or a program's input. */
function membersOf(reading: Reading, held: unknown, line: number): JsonObject {
  if (isObject(held)) return held;
  if (typeof held !== 'string') return caseOfValue(reading, held, line).fields;
  const records = reading.readInner(held);
  const fault = records.find(({ error }) => error)?.error;
  if (records.length === 1 && records[0].fields) return records[0].fields;
  throw new InputError(fault ?? `the input of a test must be one case, not ${records.length}`);
}

function entryOf({ roleOf }: Reading, [name, value]: [string, unknown]): Entry {
  const role = roleOf(name);
  return { name, role, value: keptWhole(role, value) };
}

function caseOfValue(reading: Reading, value: unknown, line: number): ReadCase {
  if (isArray(value)) return caseOfArray(reading, value, line);
  if (!isObject(value)) throw new InputError('a case must be a JSON object or array');
  const members = Object.entries(value);
  const at = hasField(reading, value) ? -1 : members.findIndex(([key]) => HOLDER.test(key));
  if (at >= 0) members.splice(at, 1, ...Object.entries(membersOf(reading, members[at][1], line)));
  const entries = members.map((member) => entryOf(reading, member));
  const others = othersOf(entries);
  if (others && others.size > Number(others.has('expected')))
    warnOfIgnored(reading, ignoredAmong(entries), line);
  const record = assemble(reading, entries, line);
  if (others) record.others = others;
  return record;
}

const isCase = (reading: Reading, value: unknown): boolean =>
  isValid(
    reading,
    attempt(0, () => caseOfValue(silenced(reading), value, 0)),
  );

/** Whether there are cases in a member of an object, at any depth. */
function holdsCases(reading: Reading, value: unknown): boolean {
  if (isArray(value))
    return value.some(
      (item) => (isArray(item) && isCase(reading, item)) || holdsCases(reading, item),
    );
  if (!isObject(value)) return false;
  if (hasField(reading, value) || Object.keys(value).some((key) => HOLDER.test(key))) return true;
  return Object.values(value).some((member) => holdsCases(reading, member));
}

/** A contest's test may hold several cases, with a line of its output for each. */
function split({ readInner }: Reading, test: JsonObject): JsonObject[] {
  const { input, output } = test;
  const answers = typeof output === 'string' ? output.trim().split(/\s*\n/) : [];
  const cases = answers.length > 1 && typeof input === 'string' ? readInner(input) : [];
  if (answers.length < 2 || cases.length !== answers.length || cases.some(({ error }) => error))
    return [test];
  return cases.map(({ fields }, at) => ({ ...test, input: fields, output: answerIn(answers[at]) }));
}

/** The cases of `{ "tests": [...] }` or of `{ "easy": {...}, "hard": {...} }`, or else the value. */
function casesIn(reading: Reading, value: unknown, line: number): unknown[] {
  if (!isObject(value) || hasField(reading, value)) return [value];
  const keys = Object.keys(value);
  const full = keys.filter((key) => !HOLDER.test(key) && holdsCases(reading, value[key]));
  if (full.length === 0 || isCase(reading, value)) return split(reading, value);
  const others = keys.filter((key) => !full.includes(key));
  warnOfIgnored(reading, others, line);
  return full.flatMap((key) => value[key]).flatMap((member) => casesIn(reading, member, line));
}

function isHeader(reading: Reading, value: unknown): value is string[] {
  if (!isArray(value) || !value.every((item) => typeof item === 'string')) return false;
  return neededFields(reading).every((field) => value.some((one) => reading.roleOf(one) === field));
}

export function jsonReader(reading: Reading): FormReader {
  /** The keys of the arrays that follow `["board", "hand"]`. */
  let names: string[] | undefined;
  let hasBegun = false;

  function recordOf(value: unknown, line: number): CaseRecord {
    if (!names || !isArray(value)) return attempt(line, () => caseOfValue(reading, value, line));
    if (value.length > names.length)
      return { line, error: 'the array has more values than the first one has names' };
    const members = names.slice(0, value.length).map((name, at) => [name, value[at]]);
    return recordOf(Object.fromEntries(members), line);
  }

  const onFault = (error: string, line: number): void => reading.emit({ line, error });
  return jsonFramer(nestingOf(lineFields(reading.puzzle)[0]), {
    onFault,
    onCase(text, line) {
      try {
        for (const value of casesIn(reading, parseLiteral(text), line)) {
          if (!hasBegun && isHeader(reading, value)) names = value;
          else reading.emit(recordOf(value, line));
          hasBegun = true;
        }
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        onFault(error.message, line);
      }
    },
    onComment: (comment) => setAside(reading, comment, 'a comment'),
    onStray({ text, line }) {
      if (!hasBegun && isWrittenLikeWords(text) && !/[[{]|":/.test(text))
        setAside(reading, { text, line }, 'a title', { isTold: true });
      else if (!text.startsWith('~~~'))
        onFault(`${quote(text.trim())} is not a JSON object or array`, line);
    },
  });
}
