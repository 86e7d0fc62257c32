import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../src/batch/parcel';

const puzzle = {
  fields: [
    { name: 'word', kind: 'text' },
    { name: 'list', kind: 'integers' },
  ],
};

test('cases reach a worker as they were read, however odd their values', () => {
  const text = fc.string({ unit: fc.constantFrom('1', ' ', '\n'), maxLength: 3 });
  const value = fc.oneof(text, fc.integer(), fc.array(text, { maxLength: 3 }));
  const fields = fc.record({ word: value, list: value }, { requiredKeys: [] });
  const read = fc.record(
    { line: fc.nat(), fields, expected: text, moves: fc.array(text) },
    { requiredKeys: ['line', 'fields'] },
  );
  const records = fc.array(fc.oneof(read, fc.record({ line: fc.nat(), error: text })));
  fc.assert(
    fc.property(records, (sent) => {
      const parcel = structuredClone(pack(puzzle, { others: [] }, sent));
      expect([...unpack(puzzle, parcel)]).toEqual(sent);
    }),
    { seed: 1 },
  );
});
