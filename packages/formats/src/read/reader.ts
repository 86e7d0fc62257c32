/** Reads an input in whichever form it comes: holds back its start until the form is clear. */
import type { CaseRecord, Schema } from '../case';
import { Refusal } from '../refusal';
import { detect, type DetectOptions } from './detect/detect';
import type { Extent } from './detect/sample';
import { rolesOf } from './names';
import { isBlank, type FormReader, type Reading } from './reading';

/** How to read an input. */
export interface ReadOptions extends DetectOptions {
  /** Values by field name for the cases that do not give their own, such as one hand for all boards. */
  defaults?: Reading['defaults'];
  /** Told of what was left out, or was read but perhaps not as its author meant. */
  onWarning?: (message: string) => void;
}

/**
 * Reads an input of any length, piece by piece. Each call returns the cases that it completed. A bad
 * case is a record with an `error`; only an input with no readable case at all, such as a table
 * whose header lacks a field, throws a `Refusal`.
 */
export interface Reader {
  /** Takes the next piece, which may be cut anywhere. */
  push(text: string): CaseRecord[];
  /**
   * Says that no more has come for a while, so that what is clear need not wait. With `decide`, the
   * form is settled even if it is not clear, as for a person who types.
   */
  pause(options?: { decide?: boolean }): CaseRecord[];
  end(): CaseRecord[];
}

/** The form is decided from this many non-empty lines, or this many characters if that is less. */
const SAMPLE_LINES = 100;
const SAMPLE_LENGTH = 2 ** 21;

/** Gives a function that makes every line end `\n`, and drops the byte order marks of joined files. */
function createNormalizer(): (text: string) => string {
  let afterReturn = false;
  return (text) => {
    const rest = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    if (text !== '') afterReturn = text.endsWith('\r');
    return /[\r\ufeff\u200b]/.test(rest)
      ? rest.replace(/\r\n?/g, '\n').replace(/[\ufeff\u200b]/g, '')
      : rest;
  };
}

/** Where the sample ends in `text`, or undefined if it goes on. */
function endOfSample(text: string): number | undefined {
  let lines = 0;
  for (let at = 0, end; (end = text.indexOf('\n', at)) >= 0 && end < SAMPLE_LENGTH; at = end + 1) {
    if (end > at && !isBlank(text.slice(at, end)) && ++lines === SAMPLE_LINES) return end + 1;
  }
  return text.length > SAMPLE_LENGTH ? SAMPLE_LENGTH : undefined;
}

/** What the readers work with. They put their cases in `records`. */
export function readingOf(
  puzzle: Schema,
  { defaults = {}, onWarning }: ReadOptions,
  records: CaseRecord[] = [],
): Reading {
  return {
    puzzle,
    defaults,
    roleOf: rolesOf(puzzle),
    readInner: (text) => readText(puzzle, text, { defaults }),
    emit: (record) => records.push(record),
    warn: (line, message) => onWarning?.(`line ${line}: ${message}`),
    told: new Set(),
  };
}

/** A reader of the puzzle's cases, in whichever form they come. */
export function createReader(puzzle: Schema, options: ReadOptions = {}): Reader {
  const records: CaseRecord[] = [];
  const reading = readingOf(puzzle, options, records);
  const normalize = createNormalizer();
  let reader: FormReader | undefined;
  let held = '';

  function decide(extent: Extent): void {
    const end = endOfSample(held);
    const open = detect(reading, held.slice(0, end), end === undefined ? extent : 'whole', options);
    if (!open) return;
    reader = open(reading);
    reader.push(held);
    held = '';
  }

  return {
    push(text) {
      if (reader) {
        reader.push(normalize(text));
      } else {
        held += normalize(text);
        decide('growing');
      }
      return records.splice(0);
    },
    pause({ decide: force = false } = {}) {
      if (!reader && /\S.*\n|[\]}]/.test(held.slice(0, 4000))) decide(force ? 'whole' : 'paused');
      reader?.pause?.();
      return records.splice(0);
    },
    end() {
      if (!reader) decide('all');
      reader?.end();
      return records.splice(0);
    },
  };
}

/** Every case of a text, in whichever form. It never throws: what cannot be read has an `error`. */
export function readText(puzzle: Schema, text: string, options?: ReadOptions): CaseRecord[] {
  const reader = createReader(puzzle, options);
  try {
    return [...reader.push(text), ...reader.end()];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ line: error.line ?? 1, error: error.message, remedy: error.remedy }];
  }
}
