/**
 * Cases on their way to a worker. Copying an object or a list between threads takes longer than
 * solving a quick case, so the values of a simple one travel loose, with each list as one text.
 */
import type { Fields, Puzzle } from '@puzzles/engine';
import type { CaseRecord } from '@puzzles/formats';
import type { Task } from './task';

type Value = Fields[string];

/** For each case its whole record, or else its line, its expected answer and its fields. */
export type Parcel = (CaseRecord | Value)[];

const SEPARATOR = '\n';

const isJoinable = (item: unknown): boolean =>
  typeof item === 'string' && !item.includes(SEPARATOR);

/** A list of plain texts becomes one text. Any other value is wrapped, to tell the two apart. */
function packList(value: Value): Value | [Value] {
  const isPlain = Array.isArray(value) && value.length > 0 && value.every(isJoinable);
  return isPlain ? value.join(SEPARATOR) : [value];
}

const unpackList = (value: Value): Value =>
  typeof value === 'string' ? value.split(SEPARATOR) : (value as readonly string[])[0];

export function pack({ fields }: Puzzle, task: Task, records: readonly CaseRecord[]): Parcel {
  const parcel: unknown[] = [];
  for (const record of records) {
    if (!record.fields || record.moves || record.file || task.others.length > 0) {
      parcel.push(record);
      continue;
    }
    parcel.push(record.line, record.expected);
    for (const { name, kind } of fields)
      parcel.push(kind === 'integers' ? packList(record.fields[name]) : record.fields[name]);
  }
  return parcel as Parcel;
}

export function* unpack(puzzle: Puzzle, parcel: Parcel): Generator<CaseRecord, void> {
  for (let at = 0; at < parcel.length;) {
    const first = parcel[at++];
    if (typeof first !== 'number') {
      yield first as CaseRecord;
      continue;
    }
    const expected = parcel[at++] as string | undefined;
    const fields: Record<string, Value> = {};
    for (const { name, kind } of puzzle.fields) {
      const packed = parcel[at++] as Value;
      const value = kind === 'integers' ? unpackList(packed) : packed;
      if (value !== undefined) fields[name] = value;
    }
    yield { line: first, expected, fields };
  }
}
