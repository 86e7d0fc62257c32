/**
 * A grid in the manner of Advent of Code 2023, day 17. Entering a cell costs its digit. A cart cannot
 * reverse, nor go straight for more than three cells, so a state holds its heading and its run.
 */
import { createRandom, type Problem, type SuccessorProblem } from '@puzzles/engine';

const SIDE = 141;
const LONGEST_RUN = 3;
const [DX, DY] = [Int8Array.of(1, 0, -1, 0), Int8Array.of(0, 1, 0, -1)];

const random = createRandom(17);
const DIGITS = Uint8Array.from({ length: SIDE * SIDE }, () => random.integer(1, 9));

const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < SIDE && y < SIDE;

export interface Cart {
  x: number;
  y: number;
  heading: number;
  run: number;
}

/** The grid as a newcomer would write it. */
export const byValue: SuccessorProblem<Cart> = {
  start: { x: 0, y: 0, heading: 0, run: 0 },
  successors(cart) {
    const edges: [Cart, number][] = [];
    for (let heading = 0; heading < 4; heading++) {
      const x = cart.x + DX[heading];
      const y = cart.y + DY[heading];
      const run = heading === cart.heading ? cart.run + 1 : 1;
      if (heading !== (cart.heading ^ 2) && run <= LONGEST_RUN && isInside(x, y))
        edges.push([{ x, y, heading, run }, DIGITS[SIDE * y + x]]);
    }
    return edges;
  },
  isGoal: ({ x, y }) => x === SIDE - 1 && y === SIDE - 1,
};

// A packed state is 16 times the cell, plus 4 times the heading, plus the run.
export const KEY_RANGE = 16 * SIDE * SIDE;
const STEP = Int32Array.of(1, SIDE, -1, -SIDE);

/** By cell: a bit for each heading that stays on the grid. */
const EXITS = DIGITS.map((_, cell) =>
  [0, 1, 2, 3]
    .filter((heading) =>
      isInside((cell % SIDE) + DX[heading], Math.floor(cell / SIDE) + DY[heading]),
    )
    .reduce((bits, heading) => bits | (1 << heading), 0),
);

/** At 16 times the exits, plus the low four bits of a state: the headings that it may take. */
const HEADINGS = Array.from({ length: 256 }, (_, at) => {
  const [exits, last, run] = [at >> 4, (at >> 2) & 3, at & 3];
  return [0, 1, 2, 3].filter(
    (heading) =>
      (exits >> heading) & 1 && heading !== (last ^ 2) && (heading !== last || run < LONGEST_RUN),
  );
});

export const headingsOf = (state: number): number[] =>
  HEADINGS[16 * EXITS[state >> 4] + (state & 15)];

export function advance(state: number, heading: number): number {
  const run = heading === ((state >> 2) & 3) ? (state & 3) + 1 : 1;
  return 16 * ((state >> 4) + STEP[heading]) + 4 * heading + run;
}

export const costOf = (state: number, heading: number): number =>
  DIGITS[(state >> 4) + STEP[heading]];

export const isCorner = (state: number): boolean => state >> 4 === SIDE * SIDE - 1;

export const packed: Problem<number, number> = {
  start: 0,
  keyRange: KEY_RANGE,
  moves: headingsOf,
  apply: advance,
  cost: costOf,
  isGoal: isCorner,
};
