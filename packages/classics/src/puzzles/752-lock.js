/** @import { TypedDefinition } from '@puzzles/engine' */

/** `2+` turns the second wheel one digit up, and `2-` one digit down. */
const TURNS = ['1+', '1-', '2+', '2-', '3+', '3-', '4+', '4-'];

/** @type {(code: string, turn: string) => string} */
function turned(code, turn) {
  const wheel = Number(turn[0]) - 1;
  const digit = (Number(code[wheel]) + (turn[1] === '+' ? 1 : 9)) % 10;
  return `${code.slice(0, wheel)}${digit}${code.slice(wheel + 1)}`;
}

/** @type {TypedDefinition<{ deadends: string[], target: string }, string, string>} */
export default {
  name: '752',
  title: 'Open the Lock',
  summary:
    'Turn four wheels from 0000 to the target, never showing a dead end. 2+ turns the second wheel one digit up.',
  fields: [
    {
      name: 'deadends',
      type: 'string[]',
      length: [1, 500],
      innerLength: [4, 4],
      alphabet: '0123456789',
    },
    { name: 'target', type: 'string', length: [4, 4], alphabet: '0123456789' },
  ],
  valid: ({ deadends, target }) => !deadends.includes(target),
  refuse: ({ deadends, target }) =>
    [target, ...deadends].some((code) => !/^\d{4}$/.test(code)) && 'every code must be four digits',
  judge: { name: 'LeetCode 752', functionName: 'openLock' },
  examples: [
    {
      name: 'The way round',
      description: 'Both direct ways are barred.',
      fields: { deadends: '["0100","0001"]', target: '0102' },
    },
  ],
  // A dead end matters only near the start or the target, so most are drawn there.
  randomCase(random, size) {
    /** @type {(code: string, turns: number) => string} */
    const near = (code, turns) =>
      turns > 0 ? near(turned(code, random.pick(TURNS)), turns - 1) : code;
    const target = near('0000', random.integer(0, size * size));
    const [centre, radius] = [random.pick(['0000', target]), random.pick([1, 1, 2, 3, 99])];
    const drawn = Array.from({ length: random.integer(1, Math.min(size * size, 500)) }, () =>
      near(centre, random.integer(1, radius)),
    );
    return { deadends: [...new Set(drawn)].filter((code) => code !== target), target };
  },
  problem({ deadends, target }) {
    const dead = new Set(deadends);
    return {
      start: '0000',
      moves: (code) =>
        dead.has(code) ? [] : TURNS.filter((turn) => !dead.has(turned(code, turn))),
      apply: turned,
      isGoal: (code) => code === target && !dead.has(code),
      // Each wheel must be turned to its digit, one way round or the other.
      heuristic: (code) =>
        [0, 1, 2, 3].reduce((sum, wheel) => {
          const gap = Math.abs(Number(code[wheel]) - Number(target[wheel]));
          return sum + Math.min(gap, 10 - gap);
        }, 0),
    };
  },
  drawState: (code) => Array.from(code),
};
