import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDecoder, createReader } from '../src';
import { balls, brief, read } from './schemas';

const MEBIBYTE = 'G'.repeat(2 ** 20);

test.each(['{"board":"G","hand":"GG"}\n', '[["G","GG"],', 'board,hand\nG,GG\n'])(
  'a case of %j is given as soon as it is whole',
  (text) => {
    expect(createReader(balls).push(text)).toHaveLength(1);
  },
);

test.each(['G GG\n', '"G"\n"GG"\n', 'Input: "G", "GG"\nOutput: 2\n'])(
  'a pause gives the case of %j',
  (text) => {
    const reader = createReader(balls);
    expect(reader.push(text)).toEqual([]);
    expect(reader.pause().map((record) => brief(balls, record))).toEqual(['G GG']);
  },
);

test('a pause does not make a case of what may be a title', () => {
  const reader = createReader(balls);
  const records = [reader.push('Week 3\n'), reader.pause(), reader.push('hand,board\nGG,G\n')];
  expect(records.flat().map((record) => brief(balls, record))).toEqual(['G GG']);
});

test.each([
  ['', '\nG GG\n'],
  ['{"board":"', '","hand":"G"}\n["G","GG"]\n'],
  ['board,hand\n', ',G\nG,GG\n'],
])('a case after %j is refused as it passes 16 MiB', (head, tail) => {
  const reader = createReader(balls);
  const early = [head, ...Array<string>(17).fill(MEBIBYTE)].flatMap((text) => reader.push(text));
  expect(early).toMatchObject([{ error: expect.stringContaining('16 MiB') }]);
  expect([...reader.push(tail), ...reader.end()].map((record) => brief(balls, record))).toEqual([
    'G GG',
  ]);
});

test('JSON nested absurdly deep is refused before it ends', () => {
  const reader = createReader(balls);
  expect(reader.push('['.repeat(3_000_000))).toMatchObject([
    { error: expect.stringContaining('nested') },
  ]);
  expect(reader.end()).toEqual([]);
});

test('an array on one line may be longer than a case may', () => {
  const item = `{"board":"G","hand":"GG","note":"${MEBIBYTE}"}`;
  expect(read(balls, `[${Array<string>(20).fill(item).join()}]`)).toHaveLength(20);
});

function decode(bytes: Uint8Array, size: number): string {
  const decoder = createDecoder();
  let text = '';
  for (let at = 0; at < bytes.length; at += size)
    text += decoder.push(bytes.subarray(at, at + size));
  return (text + decoder.end()).replace(/^\ufeff/, '');
}

test('every encoding gives the same text, wherever the bytes are cut', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 1, max: 9 }), (rest, size) => {
      const text = `id${rest}`;
      const marked = `\ufeff${text}`;
      for (const bytes of [text, marked]
        .map((one) => Buffer.from(one))
        .concat(utf16(marked), utf16(marked).swap16()))
        expect(decode(bytes, size)).toBe(text);
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(decode(Uint8Array.of(0x63, 0xe9, 0x20, 0x80), 2)).toBe('cé €');
  for (const size of [1, 3, 100]) {
    const text = 'Łukasz,José,李,G,GG'.padStart(20);
    expect([utf16(text), utf16(text).swap16()].map((one) => decode(one, size))).toEqual([
      text,
      text,
    ]);
  }
});

test.each([1, 3000])('a stray byte among %i names spoils none', (count) => {
  const names = Buffer.from('José,G,GG\n'.repeat(count));
  const bytes = Buffer.concat([names, Buffer.from('Ren\xe9,G,GG\n', 'latin1'), names]);
  expect(decode(bytes, 4096)).toBe(`${names}René,G,GG\n${names}`);
});
