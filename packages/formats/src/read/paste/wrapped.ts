/** A judge's page breaks a long list over several lines, and puts a value below its `name =`. */
import { MAX_CASE_LENGTH } from '../../case';
import { isBlank, type LineReader } from '../form';

function endsInList(text: string): boolean {
  const last = (mark: string): number => text.lastIndexOf(mark);
  return Math.max(last('{'), last('[')) > Math.max(last('}'), last(']'));
}

/** Whether a line can be more of a list that an earlier line began. */
export function continuesList(text: string): boolean {
  return /^[\d\s,+−-]*(?:[\]}],?\s*)?$/.test(text);
}

/** Gives `reader` such a value as one line, under the number of its first. */
export function joiningLists(reader: LineReader): LineReader {
  let open: { text: string; line: number; inList: boolean; afterComma: boolean } | undefined;

  function close(): void {
    if (open) reader.read(open.text, open.line);
    open = undefined;
  }

  return {
    read(given, line) {
      const text = given.trim();
      if (open && isBlank(text)) return;
      if (open && (open.inList ? !continuesList(text) : /^\w+\s*=/.test(text))) close();
      const inList = open?.inList ? !/[\]}]/.test(text) : endsInList(text);
      open ??= { text: '', line, inList, afterComma: true };
      // Past the limit, the text only has to stay too long.
      if (open.text.length <= MAX_CASE_LENGTH) open.text += open.afterComma ? text : ` ${text}`;
      open.inList = inList;
      open.afterComma = text.endsWith(',');
      if (!inList && !text.endsWith('=')) close();
    },
    pause: () => reader.pause?.(),
    flush() {
      close();
      reader.flush?.();
    },
  };
}
