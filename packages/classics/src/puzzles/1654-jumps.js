/** @import { TypedDefinition } from '@puzzles/engine' */
/** @typedef {{ forbidden: number[], a: number, b: number, x: number }} Case */
/** @typedef {{ position: number, jumpedBack: boolean }} State */

/** @type {(state: State, theCase: Case, forbidden: Set<number>) => string[]} */
const jumps = ({ position, jumpedBack }, { a, b }, forbidden) => [
  ...(forbidden.has(position + a) ? [] : ['forward']),
  ...(jumpedBack || position < b || forbidden.has(position - b) ? [] : ['back']),
];

/** @type {TypedDefinition<Case, State, string>} */
export default {
  name: '1654',
  title: 'Jumps to Home',
  summary:
    'Jump from 0 to x, by a forward or b back. Never jump back twice running, below 0, or onto a forbidden cell.',
  fields: [
    { name: 'forbidden', type: 'integer[]', length: [1, 1000], range: [1, 2000], distinct: true },
    { name: 'a', type: 'integer', range: [1, 2000] },
    { name: 'b', type: 'integer', range: [1, 2000] },
    { name: 'x', type: 'integer', range: [0, 2000] },
  ],
  valid: ({ forbidden, x }) => !forbidden.includes(x),
  refuse: ({ forbidden, a, b, x }) =>
    (a < 1 || b < 1 || [a, b, x, ...forbidden].some((value) => value < 0 || value > 1e15)) &&
    'every number must be from 0 to 10^15, and a and b at least 1',
  judge: { name: 'LeetCode 1654', functionName: 'minimumJumps' },
  examples: [
    {
      name: 'Past home',
      description: 'The way home leads far beyond it.',
      fields: { forbidden: '[2,9]', a: 5, b: 8, x: 4 },
    },
  ],
  problem(theCase) {
    const { a, b, x } = theCase;
    const forbidden = new Set(theCase.forbidden);
    // Past `far`, a jump forward helps only where it follows a longer one back: see docs/classics.md.
    const far = theCase.forbidden.reduce((most, cell) => Math.max(most, cell), x) + a + b;
    return {
      start: { position: 0, jumpedBack: false },
      moves: (state) =>
        jumps(state, theCase, forbidden).filter(
          (jump) => jump === 'back' || state.position + a <= far || (state.jumpedBack && a < b),
        ),
      apply: ({ position }, jump) => ({
        position: position + (jump === 'back' ? -b : a),
        jumpedBack: jump === 'back',
      }),
      isGoal: ({ position }) => position === x,
      key: ({ position, jumpedBack }) => 2 * position + Number(jumpedBack),
    };
  },
  allMoves: (state, theCase) => jumps(state, theCase, new Set(theCase.forbidden)),
  drawState: ({ position, jumpedBack }) =>
    `at ${position}${jumpedBack ? ', after a jump back' : ''}`,
};
