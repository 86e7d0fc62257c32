/**
 * Cases on their way to a worker. Copying an object between threads takes longer than solving a quick
 * case, so their values travel as one flat list, in JSON.
 */
import type { Fields, Puzzle } from '@puzzles/engine';
import type { CaseRecord } from '@puzzles/formats';
import type { Task } from './task';

export interface Parcel {
  /** For each case its line, its expected answer and its fields; or null for one that is `whole`. */
  values: string;
  /** The cases that have more to them. */
  whole: CaseRecord[];
}

export function pack({ fields }: Puzzle, task: Task, records: readonly CaseRecord[]): Parcel {
  const values: unknown[] = [];
  const whole: CaseRecord[] = [];
  for (const record of records) {
    if (!record.fields || record.moves || record.file || task.others.length > 0) {
      values.push(null);
      whole.push(record);
    } else {
      values.push(record.line, record.expected);
      for (const { name } of fields) values.push(record.fields[name]);
    }
  }
  return { values: JSON.stringify(values), whole };
}

export function unpack(puzzle: Puzzle, parcel: Parcel): CaseRecord[] {
  const values = JSON.parse(parcel.values) as unknown[];
  const records: CaseRecord[] = [];
  for (let at = 0, wholeAt = 0; at < values.length; ) {
    const line = values[at++] as number | null;
    if (line === null) {
      records.push(parcel.whole[wholeAt++]);
      continue;
    }
    const expected = (values[at++] ?? undefined) as string | undefined;
    const fields: Record<string, Fields[string]> = {};
    for (const { name } of puzzle.fields) {
      const value = values[at++] as Fields[string] | null;
      if (value !== null) fields[name] = value;
    }
    records.push({ line, expected, fields });
  }
  return records;
}
