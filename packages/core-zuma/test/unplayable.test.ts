import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { solveZuma } from '../src';
import { costOf, smallCases } from './cases';
import { clears, exhaustive } from './exhaustive';

// No real case is known whose shortest plan cannot be played, so here none can be.
vi.mock('../src/tuned/plans/play-plan', () => ({ playPlan: () => undefined }));

test('the tuned path stays exact if its plans cannot be played', () => {
  let searches = 0;
  const observer = ({ type }) => (searches += Number(type === 'iteration'));
  fc.assert(
    fc.property(smallCases, (input) => {
      const result = solveZuma(input, { observer });
      expect(costOf(result)).toBe(exhaustive(input));
      if (result.moves) expect(clears(input, result.moves)).toBe(true);
    }),
    { seed: 6212, numRuns: 300 },
  );
  expect(searches).toBeGreaterThan(0);
  expect(solveZuma({ board: 'RRWWRRBBRR', hand: '*' }).cost).toBe(2);
});
