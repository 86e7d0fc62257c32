/** What the readers of all forms have in common. */
import { InputError, type Field } from '@puzzles/engine';
import { lineFields, MAX_CASE_LENGTH, type CaseRecord, type Schema } from '../case';
import { isAccepted, MissingField } from '../refusal';
import type { Role } from './names';

/** What the reader of one form works with. */
export interface Reading {
  puzzle: Schema;
  /** Values by field name, for the cases that do not give their own. */
  defaults: Readonly<Record<string, string | undefined>>;
  roleOf: (name: string) => Role | undefined;
  /** Reads a text that stands inside the input, such as a test's `"input"` in JSON. */
  readInner: (text: string) => CaseRecord[];
  emit: (record: CaseRecord) => void;
  warn: (line: number, message: string) => void;
  /** The warnings and the ignored names that are not to be told again. */
  told: Set<string>;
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

export type OpenLines = (reading: Reading) => LineReader;

/** A line of the input with its number, from 1. */
export interface Line {
  text: string;
  line: number;
}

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
export function isValid({ puzzle }: Reading, record: CaseRecord | undefined): boolean {
  const fields = record?.fields;
  return fields !== undefined && isAccepted(() => puzzle.parse(fields));
}

/** Warns of a choice that holds for the whole input, unless that has been done. */
export function warnOnce({ told, warn }: Reading, line: number, message: string): void {
  if (!told.has(message)) warn(line, message);
  told.add(message);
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

/** The same reading, but with no warnings, and with its records in `records`. */
export function silenced(reading: Reading, records: CaseRecord[] = []): Reading {
  const emit = (record: CaseRecord): void => void records.push(record);
  return { ...reading, emit, warn: () => undefined, told: new Set() };
}

/** The records that a reader makes of some lines, so that a way of reading can be tried out. */
export function rehearse(reading: Reading, open: OpenLines, lines: readonly Line[]): CaseRecord[] {
  const records: CaseRecord[] = [];
  const reader = open(silenced(reading, records));
  for (const { text, line } of lines) reader.read(text, line);
  reader.flush?.();
  return records;
}

/** Cuts text into lines. One past the limit is refused as soon as it is, and never held whole. */
export function byLines(reader: LineReader, { emit }: Reading): FormReader {
  let line = 1;
  /** Undefined once the line has been refused. */
  let begun: string | undefined = '';

  function extend(text: string): void {
    if (begun === undefined || (begun += text).length <= MAX_CASE_LENGTH) return;
    begun = undefined;
    reader.flush?.();
    emit({ line, error: TOO_LONG });
  }

  function finishLine(): void {
    if (begun !== undefined) reader.read(begun, line);
    line++;
    begun = '';
  }

  return {
    push(text) {
      let from = 0;
      for (let to; (to = text.indexOf('\n', from)) >= 0; from = to + 1) {
        extend(text.slice(from, to));
        finishLine();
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
