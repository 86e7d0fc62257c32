/** The start of an input, from which its form is decided. */
import type { CaseRecord } from '../../case';
import { setAside } from '../aside';
import { isCode, isData } from '../looks';
import { labelOf } from '../paste/labels';
import { byLines, isBlank, isValid, silenced } from '../reading';
import type { FormReader, Line, OpenLines, Reading } from '../reading';
import { listMarksOf } from '../unwrap/marks';
import { unwrapping, type Wrapping } from '../unwrap/stage';

/**
 * How much of the input is known: some of the sample, what came before a pause, the `whole` sample,
 * or `all` of the input.
 */
export type Extent = 'growing' | 'paused' | 'whole' | 'all';

/** Opens the reader of an input, which is then given all of it, from its first line. */
export type Open = (reading: Reading) => FormReader;

export interface Sample {
  /** It gives out nothing, so a way of reading can be tried. */
  reading: Reading;
  text: string;
  extent: Extent;
  /** The lines as they were written, with the empty ones. */
  written: Line[];
  /** The lines once they are unwrapped, with the empty ones. */
  unwrapped: Line[];
  /** The same, without the empty ones. */
  lines: Line[];
  /** The texts of `lines`, trimmed, and cut short where they are very long. */
  texts: string[];
  /** Puts the unwrapping stage before a reader. */
  unwrap: (open: OpenLines) => OpenLines;
}

export const isFilled = ({ text }: Line): boolean => !isBlank(text);

/** The ends of a line tell its kind as well as all of it does. */
export function shortened({ text }: Pick<Line, 'text'>): string {
  return (text.length > 4000 ? text.slice(0, 2000) + text.slice(-2000) : text).trim();
}

function unwrapAll(reading: Reading, lines: readonly Line[], wrapping: Wrapping) {
  const shown: Line[] = [];
  const comments: Line[] = [];
  const collector = { read: (text: string, line: number) => void shown.push({ text, line }) };
  const reader = unwrapping(reading, collector, wrapping, (comment) => comments.push(comment));
  for (const { text, line } of lines) reader.read(text, line);
  reader.flush?.();
  return { shown, comments };
}

/** Whether the cases stand inside comments: none stands outside, or all outside is a program. */
function isCommented(reading: Reading, outside: string[], inside: string[]): boolean {
  const isInput = (text: string): boolean => labelOf(text)?.kind === 'input';
  const hasData = (text: string): boolean =>
    Boolean(isInput(text) && labelOf(text)?.rest) || isData(reading, text);
  if (!inside.some(hasData)) return false;
  return !outside.some(hasData) || (!outside.some(isInput) && outside.filter(isCode).length > 2);
}

export function sampleOf(given: Reading, text: string, extent: Extent): Sample {
  const reading = silenced(given);
  const written = text.split('\n').map((one, at) => ({ text: one, line: at + 1 }));
  // The last line may have been cut short.
  if (extent === 'growing' || extent === 'paused') written.pop();
  const listMarks = listMarksOf(written.filter(isFilled).map(shortened));
  const { shown, comments } = unwrapAll(reading, written, { commented: false, listMarks });
  const commented = isCommented(reading, shown.map(shortened), comments.map(shortened));
  const unwrapped = commented ? unwrapAll(reading, written, { commented, listMarks }).shown : shown;
  const lines = unwrapped.filter(isFilled);
  const unwrap: Sample['unwrap'] = (open) => (real) =>
    unwrapping(real, open(real), { commented, listMarks }, (comment) =>
      setAside(real, comment, 'a comment'),
    );
  return { reading, text, extent, written, unwrapped, lines, texts: lines.map(shortened), unwrap };
}

export function inLines(open: OpenLines): Open {
  return (reading) => byLines(open(reading), reading);
}

/** What a way of reading makes of the sample, and how many of its records are valid cases. */
export interface Trial {
  open: Open;
  records: CaseRecord[];
  valid: number;
}

export function tryOn({ reading, text, extent }: Sample, open: Open): Trial {
  const records: CaseRecord[] = [];
  const reader = open(silenced(reading, records));
  reader.push(text);
  if (extent === 'all') reader.end();
  else reader.pause?.();
  return { open, records, valid: records.filter((record) => isValid(reading, record)).length };
}
