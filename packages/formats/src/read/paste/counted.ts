/**
 * Greed's samples, and test files like them: a value a line, a list after the number of its items,
 * and perhaps the answer. In Greed's samples, a line such as `-- Example 0` begins each case.
 */
import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { isList, lineFields, type ReadCase } from '../../case';
import { readValue, type Value } from '../../grammar/fields';
import { MAX_ITEMS } from '../../grammar/list';
import { MissingField } from '../../refusal';
import { withExpected } from '../claims';
import { attempt, isBlank, type LineReader, type Reading } from '../form';
import { isHeading } from './labels';

export const GREED_HEADING = /^-- ?Example \d+\s*$/m;

/** A case has a few words beside the items of its list. */
const MOST_WORDS = MAX_ITEMS + 100;

function caseOfWords({ puzzle }: Reading, given: readonly string[], line: number): ReadCase {
  const fields: Record<string, Value> = {};
  let used = 0;
  for (const field of lineFields(puzzle)) {
    const word = given.at(used++);
    if (word === undefined) {
      throw new MissingField(`the case ends before its ${field.name}`, field.name);
    }
    if (isList(field) && !(/^\d+$/.test(word) && used + Number(word) <= given.length)) {
      throw new InputError(`${field.name} must be a count, and then as many items`, field.name);
    }
    const value = isList(field) ? given.slice(used, (used += Number(word))) : word;
    fields[field.name] = readValue(field, value);
  }
  if (given.length > used + 1) throw new InputError('the case has more values than it counts');
  return given.length > used ? withExpected({ line, fields }, given[used]) : { line, fields };
}

/** Unless cases are `headed`, each ends with the last item of its list. */
export function countedReader(reading: Reading, headed: boolean): LineReader {
  const countAt = lineFields(reading.puzzle).findIndex(isList);
  let words: string[] = [];
  let start = 0;
  let hasBegun = !headed;
  /** How many words stand above the empty line that sets the answer apart. */
  let beforeBlank: number | undefined;

  function finish(): void {
    if (words.length === 0) return;
    const record = attempt(start, () => caseOfWords(reading, words, start));
    // An answer that was taken for an item means that an item is lost.
    const isShort = record.fields && !record.expected && beforeBlank === words.length - 1;
    reading.emit(
      isShort ? { line: start, error: 'the case has fewer values than it counts' } : record,
    );
    words = [];
    beforeBlank = undefined;
  }

  function finishUnheaded(): void {
    reading.warnOnce(start, 'the number before each list is read as the count of its items');
    beforeBlank = undefined;
    finish();
  }

  return {
    read(text, line) {
      if (isHeading(text)) {
        finish();
        hasBegun = true;
      } else if (isBlank(text)) {
        if (words.length > 0) beforeBlank ??= words.length;
      } else if (!hasBegun) {
        reading.warn(line, `${quote(text)} is read as a title`);
      } else {
        if (words.length === 0) start = line;
        const room = Math.max(0, MOST_WORDS - words.length);
        for (const word of text.trim().split(/\s+/, room)) words.push(word);
        if (!headed && words.length > countAt + Number(words.at(countAt))) finishUnheaded();
      }
    },
    flush: finish,
  };
}
