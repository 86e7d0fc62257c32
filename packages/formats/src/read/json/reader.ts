/** JSON Lines, or an array of cases. The literals of Python and JavaScript count as JSON. */
import { InputError } from '@puzzles/engine';
import { attempt, type FormReader, type Reading } from '../form';
import { warnOfCase } from '../paste/data';
import { jsonFramer, type Frame } from './frames';
import { parseLiteral } from './parse';
import { caseOfValue, isArray, isCaseObject, isObject } from './value-case';

/** The cases of `{ "cases": [...] }`, or else the value itself. */
function casesIn(reading: Reading, value: unknown): unknown[] {
  if (!isObject(value) || isCaseObject(reading, value)) return [value];
  const lists = Object.values(value).filter(isArray);
  const ofCases = lists.filter(([first]) => typeof first === 'object');
  return ofCases.length === 0 ? [value] : ofCases.flat();
}

export function jsonReader(reading: Reading): FormReader {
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
    for (const value of values)
      reading.emit(attempt(line, () => caseOfValue(reading, value, line)));
  }

  return jsonFramer(readFrame, (text, line) => warnOfCase(reading, text, line, 'a comment'));
}
