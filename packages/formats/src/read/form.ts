/** What the readers of all forms have in common. */
import { InputError, type Field } from '@puzzles/engine';
import { lineFields, MAX_CASE_LENGTH, type CaseRecord, type Schema } from '../case';
import { isAccepted, MissingField } from '../refusal';
import { rolesOf, type Role } from './names';

/** What the reader of one form works with. */
export interface Reading {
  puzzle: Schema;
  /** Values by field name, for the cases that do not give their own. */
  defaults: Readonly<Record<string, string | undefined>>;
  roleOf: (name: string) => Role | undefined;
  emit: (record: CaseRecord) => void;
  warn: (line: number, message: string) => void;
  /** Warns of a choice that holds for the whole input, unless it has done so already. */
  warnOnce: (line: number, message: string) => void;
}

/** The reader of one form. Its text comes in pieces cut anywhere, with `\n` between lines. */
export interface FormReader {
  push(text: string): void;
  /** The input has paused: let go of a case that was held only for what might follow it. */
  pause?(): void;
  end(): void;
}

/** The reader of a form that is made of lines. */
export interface LineReader {
  read(text: string, line: number): void;
  pause?(): void;
  /** No line follows the last one read, though more may come after a gap. */
  flush?(): void;
  /** The input has ended, and has been flushed. */
  end?(): void;
}

/** A line of the input with its number, from 1. */
export interface Line {
  text: string;
  line: number;
}

const ignore = (): void => undefined;

export const TOO_LONG = 'the case is longer than 16 MiB, the limit';

/** An empty line, an empty row of a spreadsheet, or the fence of a Markdown code block. */
export function isBlank(text: string): boolean {
  return /^(?:[\s,;]*|\s*(?:```|~~~)[\w+# ]*\s*)$/.test(text);
}

/** The fields of the plain line that every case must give itself. */
export function neededFields({ puzzle, defaults }: Reading): Field[] {
  return lineFields(puzzle).filter(({ name }) => defaults[name] === undefined);
}

/** Whether a record is a case that the puzzle accepts. */
export function isValid({ puzzle }: Pick<Reading, 'puzzle'>, { fields }: CaseRecord): boolean {
  return fields !== undefined && isAccepted(() => puzzle.parse(fields));
}

/** The record that `read` makes, or else one for the `InputError` that it throws. */
export function attempt(line: number, read: () => CaseRecord): CaseRecord {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const record = { line, error: error.message };
    return error instanceof MissingField ? { ...record, remedy: { field: error.field } } : record;
  }
}

/** A reading that gives out neither cases nor warnings. */
export function silentReading(puzzle: Schema, defaults: Reading['defaults'] = {}): Reading {
  const roleOf = rolesOf(puzzle);
  return { puzzle, defaults, roleOf, emit: ignore, warn: ignore, warnOnce: ignore };
}

/** The records that `read` emits. Its warnings are dropped, so a way of reading can be tried out. */
export function rehearse(reading: Reading, read: (silent: Reading) => void): CaseRecord[] {
  const records: CaseRecord[] = [];
  read({ ...reading, emit: (record) => records.push(record), warn: ignore, warnOnce: ignore });
  return records;
}

/** Gives a reader some lines, as if they were all. */
export function readLines(reader: LineReader, lines: readonly Line[]): void {
  for (const { text, line } of lines) reader.read(text, line);
  reader.flush?.();
}

/** Cuts text into lines. One past the limit is refused as soon as it is, and never held whole. */
export function byLines(reader: LineReader, { emit }: Pick<Reading, 'emit'>): FormReader {
  let line = 1;
  let begun = '';
  let refused = false;

  function extend(text: string): void {
    if (refused) return;
    begun += text;
    if (begun.length <= MAX_CASE_LENGTH) return;
    refused = true;
    begun = '';
    reader.flush?.();
    emit({ line, error: TOO_LONG });
  }

  function finishLine(): void {
    if (!refused) reader.read(begun, line);
    line++;
    begun = '';
    refused = false;
  }

  return {
    push(text) {
      let from = 0;
      for (let to = text.indexOf('\n'); to >= 0; to = text.indexOf('\n', from)) {
        extend(text.slice(from, to));
        finishLine();
        from = to + 1;
      }
      extend(text.slice(from));
    },
    pause: () => reader.pause?.(),
    end() {
      finishLine();
      reader.flush?.();
      reader.end?.();
    },
  };
}
