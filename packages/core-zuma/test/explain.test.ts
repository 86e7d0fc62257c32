import fc from 'fast-check';
import { expect, test } from 'vitest';
import { zuma } from '../src';
import { smallCases } from './cases';
import { exhaustive } from './exhaustive';

function reasons(input) {
  const position = zuma.parse(input);
  const { cost = -1, moves = [] } = zuma.solve(position);
  return zuma.explain(position, cost, moves).join(' ');
}

test.each([
  ['WWRRBBWW', 'WRBRW', /takes 2 balls, so no solution is shorter\.$/],
  ['RRWWRRBBRR', 'WB', /parts the pair RR at balls 9 and 10\. .* That way takes 3 moves at best/],
  [
    'RRYGGYYRRYYGGYRR',
    'GGBBB',
    /takes 2 balls, but it parts the pair RR at balls 8 and 9.* least 5/,
  ],
  ['YYRRYYR', 'RRR', /needs 2 Y, and the hand has none\. The cheapest that fits the hand takes 3/],
  ['BRRBBYB', 'YYRBB', /Clearing the R at balls 2 and 3 joins the B at balls 1 and 4 .* least 5/],
  ['WRRBBW', 'RB', /the 2 W on the board must get 1 more .* With one more W, .* in 3 moves/],
  ['RRGGBBYYWWRRGGBB', 'RGBYW', /takes 6 balls, and the hand has 5\. With 1 R and 1 G more/],
  ['YBBRRBBYBB', 'YRRRR', /Y and B are in each other's way: .* least 2 balls .* the hand has 1/],
  ['YYRRYYR', 'RR', /needs 2 Y, and the hand has none\. No other split fits .* one more R/],
  ['YRRYYRRY', 'RR', /The hand is enough for such a split, but .* With 2 Y more/],
  ['RRR', '', /^The board is empty/],
])('the reasons for %s %s name balls and numbers', (board, hand, expected) => {
  expect(reasons({ board, hand })).toMatch(expected);
});

test('the balls that an unsolvable case is said to lack do solve it, in the moves stated', () => {
  let checked = 0;
  fc.assert(
    fc.property(smallCases, (input) => {
      const text = reasons(input);
      expect(text).not.toMatch(/undefined|NaN|Infinity/);
      const lacks = /With (?:one more (.)|(.*) more), it could be cleared in (\d+)/.exec(text);
      expect(lacks !== null).toBe(exhaustive(input) === Infinity);
      if (!lacks) return;
      const [, one, several, moves] = lacks;
      const extra = one ?? several.replace(/(\d+) (.)\W*(and )?/g, (_, n, ball) => ball.repeat(n));
      expect(zuma.solve(zuma.parse({ ...input, hand: input.hand + extra })).cost).toBe(+moves);
      checked++;
    }),
    { seed: 9, numRuns: 200 },
  );
  expect(checked).toBeGreaterThan(50);
});

test('every method of the descriptor checks its position', () => {
  const position = { board: 'R#', hand: 'R' };
  for (const method of ['format', 'initialState', 'isSolved', 'solve', 'describe', 'notes']) {
    expect(() => zuma[method](position), method).toThrow(/ball 2 is "#"/);
  }
});
