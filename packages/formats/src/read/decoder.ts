/** Turns bytes into text: `chardet` tells the encoding, and `TextDecoder` decodes it. */
import { analyse } from 'chardet';

/** Takes the bytes of one input, piece by piece. A byte order mark stays in the text. */
export interface Decoder {
  push(bytes: Uint8Array): string;
  end(): string;
}

/** Excel's plain CSV. It has a character for each byte. */
const ANSI = new TextDecoder('windows-1252');
const ASCII = new TextDecoder();
const MOST_REMEMBERED = 10_000;

/** The Unicode encoding of some bytes, if they are in one. */
function unicodeOf(bytes: Uint8Array): InstanceType<typeof TextDecoder> | undefined {
  const found = analyse(Uint8Array.of(...bytes.subarray(0, 90), 10));
  const name = found.find((match) => /^UTF-(?:8|16)/.test(match.name))?.name;
  return name && new TextDecoder(name, { ignoreBOM: true });
}

/** UTF-16 shows by its mark, or else by the zero byte of its first letter, which `chardet` misses. */
function utf16Of(bytes: Uint8Array): ReturnType<typeof unicodeOf> {
  const [first, second] = bytes;
  if ((first === 0) === (second === 0)) return first >= 0xfe ? unicodeOf(bytes) : undefined;
  return new TextDecoder(first === 0 ? 'utf-16be' : 'utf-16le', { ignoreBOM: true });
}

/** Each run of bytes beyond ASCII is decoded by itself, so that a stray byte spoils no other name. */
export function createDecoder(): Decoder {
  const known = new Map<string, string>();
  let utf16: ReturnType<typeof unicodeOf> | false;
  let held = new Uint8Array();

  function decode(bytes: Uint8Array): string {
    if (bytes.length > 0) utf16 ??= utf16Of(bytes) ?? false;
    if (utf16) return utf16.decode(bytes, { stream: true });
    // Nearly every piece of a large file is ASCII, which needs no look at its bytes.
    const plain = ASCII.decode(bytes);
    const isAscii = plain.length === bytes.length && !plain.includes('\ufffd');
    if (isAscii && !plain.includes('\0')) return plain;
    // Zero bytes are what is left of UTF-16 that a shell appended to another encoding.
    return ANSI.decode(bytes, { stream: true }).replace(/[^\0-\x7f]+|\0/g, (run, at: number) => {
      const part = bytes.subarray(at, at + run.length);
      const text = known.get(run) ?? unicodeOf(part)?.decode(part) ?? run;
      if (known.size < MOST_REMEMBERED) known.set(run, text);
      return run === '\0' ? '' : text;
    });
  }

  return {
    push(piece) {
      const bytes = new Uint8Array(held.length + piece.length);
      bytes.set(held);
      bytes.set(piece, held.length);
      const whole = bytes.findLastIndex((byte) => byte < 0x80) + 1;
      // The first byte alone does not tell the encoding.
      const end = utf16 === undefined && whole < 2 ? 0 : whole;
      held = bytes.subarray(end);
      return decode(bytes.subarray(0, end));
    },
    end: () => decode(held),
  };
}

export function decodeText(bytes: Uint8Array): string {
  const decoder = createDecoder();
  return decoder.push(bytes) + decoder.end();
}
