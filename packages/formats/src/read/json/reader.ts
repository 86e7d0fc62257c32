/** JSON Lines, or an array of cases. The literals of Python and JavaScript count as JSON. */
import { InputError } from '@puzzles/engine';
import { attempt, neededFields, type FormReader, type Reading } from '../form';
import { warnOfCase } from '../paste/data';
import { jsonFramer, type Frame } from './frames';
import { parseLiteral } from './parse';
import { caseOfValue, isArray, isCaseObject, isObject } from './value-case';

/** The cases of `{ "cases": [...] }` or of `{ "easy": {...}, "hard": {...} }`, or else the value itself. */
function casesIn(reading: Reading, value: unknown): unknown[] {
  if (!isObject(value) || isCaseObject(reading, value)) return [value];
  const members = Object.values(value);
  // Beside other lists, a list of lists is more likely one argument of some other problem.
  const isOnlyList = members.filter(isArray).length === 1;
  const cases = members.flatMap((member) => {
    if (isArray(member))
      return isObject(member[0]) || (isOnlyList && isArray(member[0])) ? member : [];
    return isObject(member) && isCaseObject(reading, member) ? [member] : [];
  });
  return cases.length === 0 ? [value] : cases;
}

function isHeader(reading: Reading, values: unknown[]): values is string[] {
  const roles = values.map((value) => (typeof value === 'string' ? reading.roleOf(value) : null));
  return !roles.includes(null) && neededFields(reading).every((field) => roles.includes(field));
}

function keyed(names: readonly string[], values: readonly unknown[]): object {
  if (values.length > names.length)
    throw new InputError('the array has more values than the first one has names');
  return Object.fromEntries(values.map((value, at) => [names[at], value]));
}

export function jsonReader(reading: Reading): FormReader {
  /** The keys of the arrays that follow `["board", "hand"]`. */
  let names: string[] | undefined;
  let isFirst = true;

  function readValue(value: unknown, line: number): void {
    if (!isArray(value)) {
      reading.emit(attempt(line, () => caseOfValue(reading, value, line)));
    } else if (isFirst && isHeader(reading, value)) {
      names = value;
    } else {
      reading.emit(
        attempt(line, () => caseOfValue(reading, names ? keyed(names, value) : value, line)),
      );
    }
    isFirst = false;
  }

  function readFrame(frame: Frame): void {
    const { line } = frame;
    if ('error' in frame) {
      reading.emit(frame);
      return;
    }
    let values: unknown[];
    try {
      values = casesIn(reading, parseLiteral(frame.json));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reading.emit({ line, error: error.message });
      return;
    }
    for (const value of values) readValue(value, line);
  }

  return jsonFramer(readFrame, (text, line) => warnOfCase(reading, text, line, 'a comment'));
}
