/** The one stage that takes off what wraps cases, so that the readers behind it see clean lines. */
import { hasTypes } from '../../case';
import { isBlank, isValid, type Line, type LineReader, type Reading } from '../reading';
import { tryLine } from '../looks';
import { isHeading } from '../paste/labels';
import { htmlReader, mayBeHtml } from './html';
import {
  commentIn,
  withoutInlineMarks,
  withoutLineMarks,
  withoutMarksBetweenStrings,
  type ListMarks,
} from './marks';

/** What only the input as a whole can tell. */
export interface Wrapping {
  /** The cases stand inside comments. Otherwise a comment is left out. */
  commented: boolean;
  listMarks: ListMarks;
}

/** Nearly every line of a large file is made of these only, and passes untouched. */
const BARE = /^(?!\s*(?:-\D|;;|"""|[>=]))[A-Za-z\d ,;:\t"{}[\]()=>-]*(?: \*)?$/;
/** An editor's plug-in writes the line ends between arguments as `\n`. */
const SPELLED_LINE_END = /(?<=["\]}\d] ?)\\n/;

/** A puzzle may have marks in its own values, as a maze has `#`. Such a case is not wrapped. */
function isCaseAsWritten(reading: Reading, text: string): boolean {
  return !/^\W{1,2}\s|["“`]/.test(text) && isValid(reading, tryLine(reading, text));
}

/** Gives `reader` each line unwrapped, and `onComment` each comment that is left out. */
export function unwrapping(
  reading: Reading,
  reader: LineReader,
  { commented, listMarks }: Wrapping,
  onComment: (comment: Line) => void,
): LineReader {
  const withoutMarks = hasTypes(reading.puzzle) ? withoutMarksBetweenStrings : withoutInlineMarks;

  function readShown(shown: string, line: number): void {
    const comment = commentIn(shown);
    const inner = comment ?? shown;
    const text = isBlank(inner) ? '' : withoutLineMarks(withoutMarks(inner), listMarks);
    if (text !== shown && isCaseAsWritten(reading, shown)) reader.read(shown, line);
    // `#` also begins a Markdown heading, which may be the label of a case.
    else if (comment !== undefined && !commented && !isHeading(text)) onComment({ text, line });
    else for (const part of text.split(SPELLED_LINE_END)) reader.read(part, line);
  }

  const html = htmlReader(readShown);
  return {
    ...reader,
    read(text, line) {
      if (html.isOpen()) html.read(text, line);
      else if (BARE.test(text)) reader.read(text, line);
      else if (mayBeHtml(text)) html.read(text, line);
      else readShown(text, line);
    },
    flush() {
      html.flush();
      reader.flush?.();
    },
  };
}
