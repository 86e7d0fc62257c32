import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateZuma, zuma } from '../src';
import { fits } from '../src/generate/fits';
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

test('an infinite hand is the unlimited one', () => {
  const options = { size: 6, solvable: true, knobs: { colors: 2, hand: Infinity } };
  for (const { position, expected } of take(10, options)) {
    expect(`${position.board} ${position.hand}`).toMatch(/^[RY]{6} \*$/);
    expect(expected).toBe(zuma.solve(position, { algorithm: 'bfs' }).cost);
  }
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
  [{ solvable: false, knobs: { hand: Infinity } }, /clears every board/],
  [{ strict: true, knobs: { hand: Infinity } }, /the hand is limited/],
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

test.each([
  [{ knobs: { colors: 2, hand: 400 } }, 'RY', 'R'],
  [{ knobs: { colors: 2 } }, 'G', 'G'],
  [{ knobs: { colors: 2 } }, 'R', 'B'],
  [{ knobs: { hand: Infinity } }, 'R', 'RR'],
  [{ knobs: { hand: 1 } }, 'R', '*'],
  [{ knobs: { runLength: 4 } }, 'R', 'RRR'],
  [{ trap: 'pair-split' }, 'RR', 'R'],
  [{ trap: 'cascade' }, 'RR', 'Y'],
])('%o fits its own cases, and not %s %s', (asked, board, hand) => {
  const options = { seed: 1, ...asked };
  for (const { position } of take(2, options)) expect(fits(position, options)).toBe(true);
  expect(fits(zuma.parse({ board, hand }), options)).toBe(false);
});

test.each([400, Infinity])('a case can shrink to one ball and keep a hand of %d', (hand) => {
  const options = { seed: 1, size: 30, knobs: { colors: 2, hand } };
  const smallest = (position) => {
    for (const each of zuma.shrink(position)) if (fits(each, options)) return smallest(each);
    return position;
  };
  expect(smallest(take(1, options)[0].position).board).toMatch(/^[RY]$/);
});
