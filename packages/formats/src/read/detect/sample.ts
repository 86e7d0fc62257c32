/** The start of an input, from which its form is decided, in the views that the rules need. */
import {
  byLines,
  isBlank,
  readLines,
  type FormReader,
  type Line,
  type LineReader,
  type Reading,
} from '../form';
import { looksLikeCase } from '../lines/line-case';
import { isCode } from '../lines/looks';
import { isValueLine, warnOfCase } from '../paste/data';
import { labelOf } from '../paste/labels';
import { listMarksOf } from '../unwrap/marks';
import { unwrapping, type Wrapping } from '../unwrap/stage';

/**
 * How much of the input is known: some of the sample, what came before a pause, the `whole` sample,
 * or `all` of the input. Each allows more to be decided than the one before.
 */
export const EXTENTS = ['growing', 'paused', 'whole', 'all'] as const;
export type Extent = (typeof EXTENTS)[number];

export interface Sample {
  /** It gives out nothing, so a rule can try a way of reading. */
  reading: Reading;
  text: string;
  extent: Extent;
  /** The non-empty lines as they were written. */
  written: Line[];
  /** The lines once they are unwrapped, with the empty ones. */
  unwrapped: Line[];
  /** The same, without the empty ones. */
  lines: Line[];
  /** The texts of `lines`, trimmed, and cut short where they are very long. */
  texts: string[];
  /** Makes a reader of the input's text that gives `reader` unwrapped lines. */
  unwrap: (reading: Reading, reader: LineReader) => FormReader;
}

/** The start of a line tells its kind as well as all of it does. */
const LOOKED_AT = 4000;

const isFilled = ({ text }: Line): boolean => !isBlank(text);

function shortened({ text }: Line): string {
  if (text.length <= LOOKED_AT) return text.trim();
  return (text.slice(0, LOOKED_AT / 2) + text.slice(-LOOKED_AT / 2)).trim();
}

function unwrapAll(
  reading: Reading,
  lines: readonly Line[],
  wrapping: Wrapping,
): { shown: Line[]; comments: Line[] } {
  const shown: Line[] = [];
  const comments: Line[] = [];
  const reader = { read: (text: string, line: number) => void shown.push({ text, line }) };
  readLines(
    unwrapping(reading, reader, wrapping, (text, line) => comments.push({ text, line })),
    lines,
  );
  return { shown, comments };
}

/** Whether the cases stand inside comments: none stands outside, or all outside is a program. */
function isCommented(
  reading: Reading,
  outside: readonly string[],
  inside: readonly string[],
): boolean {
  const isInput = (text: string): boolean => labelOf(text)?.kind === 'input';
  const isData = (text: string): boolean =>
    Boolean(labelOf(text)?.rest && isInput(text)) ||
    isValueLine(reading, text) ||
    looksLikeCase(reading, text);
  if (!inside.some(isData)) return false;
  if (!outside.some(isData)) return true;
  return !outside.some(isInput) && outside.filter(isCode).length > 2;
}

export function sampleOf(reading: Reading, text: string, extent: Extent): Sample {
  const all = text.split('\n').map((one, at) => ({ text: one, line: at + 1 }));
  // The last line may have been cut short.
  if (extent === 'growing' || extent === 'paused') all.pop();
  const written = all.filter(isFilled);
  const wrapping = { commented: false, listMarks: listMarksOf(written.map(shortened)) };
  const { shown, comments } = unwrapAll(reading, all, wrapping);
  wrapping.commented = isCommented(reading, shown.map(shortened), comments.map(shortened));
  const unwrapped = wrapping.commented ? unwrapAll(reading, all, wrapping).shown : shown;
  const lines = unwrapped.filter(isFilled);

  function unwrap(real: Reading, reader: LineReader): FormReader {
    const onComment = (comment: string, line: number): void =>
      warnOfCase(real, comment, line, 'a comment');
    return byLines(unwrapping(real, reader, wrapping, onComment), real);
  }
  return { reading, text, extent, written, unwrapped, lines, texts: lines.map(shortened), unwrap };
}
