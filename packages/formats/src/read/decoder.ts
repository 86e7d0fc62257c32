/** Turns the bytes of one input into text, piece by piece. */
export interface Decoder {
  push(bytes: Uint8Array): string;
  end(): string;
  /** Whether the input began with a byte order mark. */
  hadMark(): boolean;
}

/** The first two bytes of a byte order mark, in UTF-8 and in either kind of UTF-16. */
const MARKS = [
  [0xef, 0xbb],
  [0xff, 0xfe],
  [0xfe, 0xff],
];

/** UTF-16 shows by its byte order mark or, without one, by the zero byte of its first character. */
function utf16Of([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}

/** How many bytes are left without a last UTF-8 character that may be incomplete. */
function wholeLength(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3) && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}

function joined(head: Uint8Array, tail: Uint8Array): Uint8Array {
  if (head.length === 0) return tail;
  const bytes = new Uint8Array(head.length + tail.length);
  bytes.set(head);
  bytes.set(tail, head.length);
  return bytes;
}

/** Reads UTF-8 and UTF-16, and what is neither as Windows-1252, which Excel's plain CSV is. */
export function createDecoder(): Decoder {
  const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  let sniffed = false;
  let hadMark = false;
  let held: Uint8Array = new Uint8Array();

  function decode(bytes: Uint8Array, more: boolean): string {
    if (!sniffed) {
      held = bytes.slice(0, 1);
      if (more && bytes.length < 2) return '';
      const encoding = bytes.length < 2 ? undefined : utf16Of(bytes);
      if (encoding) utf16 = new TextDecoder(encoding);
      hadMark = MARKS.some(([first, second]) => bytes[0] === first && bytes[1] === second);
      sniffed = true;
    }
    const length = more && !utf16 ? wholeLength(bytes) : bytes.length;
    const whole = bytes.subarray(0, length);
    held = Uint8Array.from(bytes.subarray(length));
    if (utf16) return utf16.decode(whole, { stream: more });
    try {
      return utf8.decode(whole);
    } catch {
      // Without `stream`, Node 20 takes a short cut that reads this encoding as Latin-1.
      return new TextDecoder('windows-1252').decode(whole, { stream: true });
    }
  }

  return {
    push: (bytes) => decode(joined(held, bytes), true),
    end: () => decode(held, false),
    hadMark: () => hadMark,
  };
}
