import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateZuma, zuma } from '../src';
import { TRAPS } from '../src/generate/traps';
import { cases, smallCases } from './cases';
import { collapse, exhaustive } from './exhaustive';

function take(count, options) {
  const cases = generateZuma({ seed: 7, ...options });
  return Array.from({ length: count }, () => cases.next().value);
}

/** The fewest moves for a player who only inserts beside the same colour. */
function besideOnly(board, hand) {
  if (board === '') return 0;
  const costs = [...board].map((ball, gap) =>
    hand.includes(ball)
      ? 1 +
        besideOnly(
          collapse(board.slice(0, gap) + ball + board.slice(gap), 3),
          hand.replace(ball, ''),
        )
      : Infinity,
  );
  return Math.min(...costs);
}

test('a seed fixes the cases', () => {
  expect(take(20, { size: 30 })).toEqual(take(20, { size: 30 }));
  expect(take(20, { size: 30 })).not.toEqual(take(20, { size: 30, seed: 8 }));
});

test('cases have the size, colours and hand asked for, and the true answer', () => {
  const cases = take(60, { size: 9, strict: true, knobs: { colors: 3, hand: 3 } });
  for (const { position, expected } of cases) {
    expect(`${position.board} ${position.hand}`).toMatch(/^[RYB]{9} [RYB]{3}$/);
    expect(zuma.parse(zuma.format(position), { strict: true })).toEqual(position);
    expect(expected < 0 ? Infinity : expected).toBe(exhaustive(position));
  }
  expect(new Set(cases.map(({ expected }) => expected > 0))).toEqual(new Set([true, false]));
});

test.each([
  [{ solvable: true }, (answer) => answer > 0],
  [{ solvable: false }, (answer) => answer === -1],
  [{ answer: 4 }, (answer) => answer === 4],
  [{ size: 1, answer: 2 }, (answer) => answer === 2],
])('cases are graded: %o', (options, fits) => {
  expect(take(10, options).filter(({ expected }) => !fits(expected))).toEqual([]);
});

test('the pair-split trap defeats insertion beside the same colour', () => {
  for (const { position, expected } of take(8, { size: 12, strict: true, trap: 'pair-split' })) {
    expect(besideOnly(position.board, position.hand)).toBeGreaterThan(expected);
  }
});

test('the pair-split trap is recognised exactly', () => {
  fc.assert(
    fc.property(cases({ runs: 9, hand: 4 }), (input) => {
      const moves = Math.min(besideOnly(input.board, input.hand), input.hand.length + 1);
      if (moves === 0) return;
      const springs = (answer) => TRAPS[0].springs(zuma.parse(input), answer);
      expect([springs(moves - 1), springs(moves)]).toEqual([true, moves > input.hand.length]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test.each(['pair-split', 'cascade'])('the %s trap is made on large boards too', (trap) => {
  expect(take(2, { size: 80, trap }).map(({ position }) => position.board.length)).toEqual([
    80, 80,
  ]);
});

test('the cascade trap needs a move with several waves', () => {
  for (const { position } of take(8, { size: 8, trap: 'cascade' })) {
    let at = position;
    const waves = zuma.solve(position).moves.map((move) => {
      const step = zuma.move(at, move);
      at = step.after;
      return step.waves.length;
    });
    expect(Math.max(...waves)).toBeGreaterThan(1);
  }
});

test.each([
  [{ size: 17, strict: true }, /size must be a whole number from 1 to 16/],
  [{ solvable: false, answer: 2 }, /both solvable and not/],
  [{ trap: 'pit' }, /choose from pair-split, cascade/],
  [{ knobs: { holes: 1 } }, /no knob "holes"/],
  [{ seed: 0.5 }, /seed must be a whole number/],
  [{ size: 1, answer: 1 }, /fitted these options/],
])('refuses %o', (options, message) => {
  expect(() => take(1, options)).toThrow(message);
});

test('every shrunk case is simpler, so shrinking ends', () => {
  const weight = ({ board, hand }) => board.length + hand.length + new Set(board + hand).size;
  fc.assert(
    fc.property(smallCases, (position) => {
      const heaviest = Math.max(-1, ...[...zuma.shrink(zuma.parse(position))].map(weight));
      expect(heaviest).toBeLessThan(weight(position));
    }),
    { seed: 1, numRuns: 100 },
  );
});
