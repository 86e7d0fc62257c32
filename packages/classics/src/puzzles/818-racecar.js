/** @import { TypedDefinition } from '@puzzles/engine' */

/** A track from `-MARGIN` to twice the target plus `MARGIN` holds a shortest drive: see docs/classics.md. */
const MARGIN = 64;

/** @type {TypedDefinition<{ target: number }, { position: number, speed: number }, string>} */
export default {
  name: '818',
  title: 'Race Car',
  summary:
    'Drive from 0 to the target. A moves the car by its speed and doubles that; R turns it round, at speed 1. ' +
    'The track ends where going further cannot help.',
  fields: [{ name: 'target', type: 'integer', range: [1, 10_000] }],
  refuse: ({ target }) => (target < 0 || target > 1e12) && 'target must be from 0 to 10^12',
  judge: { name: 'LeetCode 818', functionName: 'racecar' },
  examples: [
    { name: 'Back up', description: 'Turning early beats overshooting.', fields: { target: 5 } },
  ],
  problem({ target }) {
    const end = 2 * target + MARGIN;
    return {
      start: { position: 0, speed: 1 },
      moves: ({ position, speed }) =>
        position + speed >= -MARGIN && position + speed <= end ? ['A', 'R'] : ['R'],
      apply: ({ position, speed }, move) =>
        move === 'A'
          ? { position: position + speed, speed: 2 * speed }
          : { position, speed: -Math.sign(speed) },
      isGoal: ({ position }) => position === target,
      // A speed is a power of two, with a sign.
      key: ({ position, speed }) =>
        (position + MARGIN) * 128 + 2 * Math.round(Math.log2(Math.abs(speed))) + Number(speed < 0),
    };
  },
  drawState: ({ position, speed }) => `at ${position}, speed ${speed}`,
};
