import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { generateZuma } from '../src';

// People keep seeds. A hand is drawn from the solver's moves, so even a change in which of several
// best solutions it finds would change their cases. The digests are of version 1.0.0's output.
test.each([
  [300, { seed: 1 }, 'b6d90b6162c6c915'],
  [300, { seed: 2, strict: true }, '1755288fd9cc1c66'],
  [100, { seed: 3, solvable: false }, '0d4bc4c96ad78aa9'],
  [50, { seed: 4, strict: true, answer: 3 }, '3dd2ab45a94a1b95'],
  [10, { seed: 5, trap: 'pair-split' }, 'e51a29ab72042940'],
  [50, { seed: 6, strict: true, trap: 'cascade' }, 'bac7e77b05b8c973'],
  [100, { seed: 7, size: 9, strict: true }, '5ea717fa12193d30'],
  [100, { seed: 8, knobs: { colors: 2, hand: 4 } }, '9eae7cbec23a4a86'],
  [100, { seed: 9, knobs: { runLength: 4 } }, '7408fb849ef60b20'],
  [30, { seed: 10, size: 40 }, '6f3c81267bbb0e04'],
])('the first %i cases of %o are those of version 1.0.0', (count, options, digest) => {
  const cases = generateZuma(options);
  const lines = Array.from({ length: count }, () => {
    const { position, expected } = cases.next().value;
    return `${position.board} ${position.hand} ${expected}`;
  });
  expect(createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16)).toBe(digest);
});
