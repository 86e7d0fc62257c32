import { InputError } from '@puzzles/engine';
import { MAX_CASE_LENGTH, type CaseRecord, type NamedSchema, type Schema } from '../case';
import { csvReader } from './csv/reader';
import { detect, SAMPLE_LINES, type Detected, type Extent } from './detect';
import { byLines, isBlank, type FormReader, type Reading } from './form';
import type { InputForm } from './input-forms';
import { jsonReader } from './json/reader';
import { pasteReader } from './paste/reader';
import { plainReader } from './plain';

/** How to read an input. */
export interface ReadOptions {
  /** Default: decided from the first 100 non-empty lines. */
  form?: InputForm;
  /** Told of something that was read, but perhaps not as its author meant. */
  onWarning?: (message: string) => void;
  /** An input that holds the cases of one of these is refused by that puzzle's name. */
  otherPuzzles?: readonly NamedSchema[];
}

/**
 * Reads an input of any length, piece by piece. Each call returns the cases that it completed. A bad
 * case is a record with an `error`; only an input with no readable case at all, such as a table
 * whose header lacks a field, throws an `InputError`.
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

const NOT_TEXT: readonly (readonly [signature: string, what: string])[] = [
  ['PK\x03\x04', 'a workbook or a zip archive; save the sheet as CSV'],
  ['ÐÏ\x11à', 'an Excel workbook; save the sheet as CSV'],
  ['\x1f‹', 'compressed; unpack it first'],
  ['%PDF-', 'a PDF; copy the cases out as text'],
];

function readerOf(detected: Detected, reading: Reading): FormReader {
  switch (detected.form) {
    case 'json':
      return jsonReader(reading);
    case 'csv':
      return byLines(csvReader(reading, detected.header), reading);
    case 'paste':
      return byLines(pasteReader(reading, detected.statement), reading);
    case 'plain':
      return byLines(plainReader(reading), reading);
  }
}

/** A reader of the puzzle's cases, in whichever form they come. */
export function createReader(puzzle: Schema, options: ReadOptions = {}): Reader {
  const records: CaseRecord[] = [];
  const reading: Reading = {
    puzzle,
    emit: (record) => records.push(record),
    warn: (message) => options.onWarning?.(message),
  };
  let reader: FormReader | undefined;
  let afterReturn = false;
  let sample = '';
  let sampleLines = 0;
  let lineIsBlank = true;

  /** Makes every line end `\n`, and drops byte order marks, which joined files have throughout. */
  function normalize(text: string): string {
    const rest = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    if (text !== '') afterReturn = text.endsWith('\r');
    return /[\r\ufeff\u200b]/.test(rest)
      ? rest.replace(/\r\n?/g, '\n').replace(/[\ufeff\u200b]/g, '')
      : rest;
  }

  function decide(extent: Extent): void {
    const binary = NOT_TEXT.find(([signature]) => sample.startsWith(signature));
    if (binary) throw new InputError(`the input is not text but ${binary[1]}`);
    const detected = detect(puzzle, sample, extent, options.form);
    if (!detected) return;
    reader = readerOf(detected, reading);
    reader.push(sample);
    sample = '';
  }

  /** Adds to the sample until it is whole, and returns the rest of the text. */
  function collect(text: string): string {
    const before = { lines: sampleLines, length: sample.length };
    let at = 0;
    while (at < text.length && sampleLines < SAMPLE_LINES) {
      const end = text.indexOf('\n', at) + 1 || text.length;
      lineIsBlank &&= isBlank(text.slice(at, end));
      at = end;
      if (text[end - 1] !== '\n') break;
      if (!lineIsBlank) sampleLines++;
      lineIsBlank = true;
    }
    sample += text.slice(0, at);
    if (sampleLines === SAMPLE_LINES || sample.length > MAX_CASE_LENGTH) decide('whole');
    else if (sampleLines > before.lines || before.length < 1000) decide('growing');
    return text.slice(at);
  }

  return {
    push(text) {
      const normal = normalize(text);
      const rest = reader ? normal : collect(normal);
      reader?.push(rest);
      return records.splice(0);
    },
    pause({ decide: force = false } = {}) {
      if (!reader) decide(force && sampleLines > 0 ? 'whole' : 'paused');
      reader?.pause?.();
      return records.splice(0);
    },
    end() {
      if (!reader) decide('whole');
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
    if (!(error instanceof InputError)) throw error;
    const place = /^line (\d+): /.exec(error.message);
    return [{ line: Number(place?.[1] ?? 1), error: error.message.slice(place?.[0].length) }];
  }
}
