/** A judge's page breaks a long list over several lines, and puts a value below its `name =`. */
import { MAX_CASE_LENGTH } from '../../case';
import { openBrackets } from '../lines/literals';
import { isBlank, type LineReader } from '../reading';

/** Whether a line is more of a list of numbers, or the end of any list. */
export function continuesList(text: string): boolean {
  return /^[\d\s,+−-]*(?:[\]}],?\s*)?$|^[\]},]/.test(text);
}

/** Gives `reader` such a value as one line. A typed list goes on with any item that is due. */
export function joiningLists(hasTypedLists: boolean, reader: LineReader): LineReader {
  let open: { text: string; line: number; depth: number; last: string } | undefined;

  function close(): void {
    if (open) reader.read(open.text, open.line);
    open = undefined;
  }

  function continues({ depth, last }: NonNullable<typeof open>, text: string): boolean {
    if (/^\w+\s*=/.test(text)) return false;
    return depth <= 0 || continuesList(text) || (hasTypedLists && ',[{'.includes(last));
  }

  return {
    ...reader,
    read(given, line) {
      const text = given.trim();
      if (open && isBlank(text) && text !== ',') return;
      if (open && !continues(open, text)) close();
      open ??= { text: '', line, depth: 0, last: ',' };
      // Past the limit, the text only has to stay too long.
      if (open.text.length <= MAX_CASE_LENGTH) open.text += open.last === ',' ? text : ` ${text}`;
      open.depth += openBrackets(text);
      open.last = text.slice(-1);
      if (open.depth <= 0 && open.last !== '=') close();
    },
    flush() {
      close();
      reader.flush?.();
    },
  };
}
