import { InputError } from '@puzzles/engine';
import { MAX_CASE_LENGTH, type CaseRecord, type Schema } from '../case';

/** What the reader of one form works with. */
export interface Reading {
  puzzle: Schema;
  emit: (record: CaseRecord) => void;
  warn: (message: string) => void;
}

/** The reader of one form. Its text comes in pieces cut anywhere, with `\n` between lines. */
export interface FormReader {
  push(text: string): void;
  /** The input has paused: let go of a case that was held only for what might follow it. */
  pause?(): void;
  end(): void;
}

/** The reader of a form that is made of lines. */
export interface LineReader extends Omit<FormReader, 'push' | 'end'> {
  read(text: string, line: number): void;
  /** No line follows the last one read, though more may come after a gap. */
  flush?(): void;
}

export const TOO_LONG = 'the case is longer than 16 MiB, the limit';

/** An empty line, an empty row of a spreadsheet, or the fence of a Markdown code block. */
export function isBlank(text: string): boolean {
  return /^(?:[\s,;]*|```\w*\s*)$/.test(text);
}

/** The record that `read` makes, or else one for the `InputError` that it throws. */
export function attempt(line: number, read: () => CaseRecord): CaseRecord {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { line, error: error.message };
  }
}

/** Cuts text into lines. One past the limit is refused as soon as it is, and never held whole. */
export function byLines(reader: LineReader, { emit }: Reading): FormReader {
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
    },
  };
}
