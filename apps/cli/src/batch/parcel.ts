/**
 * Cases on their way to a worker. Copying an object or a string between threads takes longer than
 * solving a quick case, so the values of all simple cases travel as one text, with their lengths.
 */
import type { Fields, Puzzle } from '@puzzles/engine';
import type { CaseRecord, ReadCase } from '@puzzles/formats';
import type { Task } from './task';

type Value = Fields[string] | undefined;

export interface Parcel {
  /** The cases that are not simple, as they were read. */
  whole: CaseRecord[];
  text: string;
  /**
   * How to cut the text. For each case `WHOLE`, or else its line, its expected answer and its
   * fields. A word is its length or `ABSENT`, and a list is its count and then its words.
   */
  cuts: Int32Array;
}

const WHOLE = -1;
const ABSENT = -1;

const isWord = (value: unknown): value is string => typeof value === 'string';

export function pack({ fields }: Puzzle, task: Task, records: readonly CaseRecord[]): Parcel {
  const whole: CaseRecord[] = [];
  const cuts: number[] = [];
  let text = '';

  function addWord(word: string | undefined): void {
    cuts.push(word?.length ?? ABSENT);
    text += word ?? '';
  }

  /** Whether all the values are words. If not, what it has added is to be taken back. */
  function add(record: ReadCase): boolean {
    cuts.push(record.line);
    addWord(record.expected);
    for (const { name, kind } of fields) {
      const value: Value = record.fields[name];
      if (kind !== 'integers' && (value === undefined || isWord(value))) addWord(value);
      else if (kind === 'integers' && Array.isArray(value) && value.every(isWord)) {
        cuts.push(value.length);
        for (const item of value) addWord(item);
      } else return false;
    }
    return true;
  }

  for (const record of records) {
    const [textBefore, cutsBefore] = [text, cuts.length];
    if (record.fields && !record.moves && !record.file && task.others.length === 0 && add(record))
      continue;
    text = textBefore;
    cuts.splice(cutsBefore, Infinity, WHOLE);
    whole.push(record);
  }
  return { whole, text, cuts: new Int32Array(cuts) };
}

export function* unpack(
  puzzle: Puzzle,
  { whole, text, cuts }: Parcel,
): Generator<CaseRecord, void> {
  let [cut, letter, nextWhole] = [0, 0, 0];
  const takeWord = (): string => text.slice(letter, (letter += cuts[cut++]));

  function takeIfThere(): string | undefined {
    if (cuts[cut] !== ABSENT) return takeWord();
    cut++;
    return undefined;
  }

  function takeList(): string[] {
    const items = new Array<string>(cuts[cut++]);
    for (let at = 0; at < items.length; at++) items[at] = takeWord();
    return items;
  }

  while (cut < cuts.length) {
    const line = cuts[cut++];
    if (line === WHOLE) {
      yield whole[nextWhole++];
      continue;
    }
    const expected = takeIfThere();
    const fields: Record<string, Fields[string]> = {};
    for (const { name, kind } of puzzle.fields) {
      const value = kind === 'integers' ? takeList() : takeIfThere();
      if (value !== undefined) fields[name] = value;
    }
    yield { line, expected, fields };
  }
}
