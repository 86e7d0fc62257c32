import { definePuzzle, type Puzzle, type PuzzleDefinition } from '@puzzles/engine';
import { withPositionCheck } from '@puzzles/engine/solver';
import type { Cell } from './cell';
import { explain } from './explain';
import { fits } from './generate/fits';
import { generateCubeRoll } from './generate/generate';
import { KNOBS, SIZE } from './generate/request';
import { TRAP_NAMES } from './generate/traps';
import { checkReachedPosition, checkRoll } from './input/check';
import { parsePosition, parseRoll } from './input/parse';
import { judge } from './judge/judge';
import { cubeRollProblem } from './problem';
import { formatRoll, isSolved, playRoll, type CubeRollPosition } from './rules';
import { shrink } from './shrink';
import { solvePosition } from './solve';

/** A description lists no more holes than this. */
const MAX_LISTED_HOLES = 10;

function describe({ start, goal, holes }: CubeRollPosition): string {
  const unlisted = holes.length - MAX_LISTED_HOLES;
  const list =
    holes.slice(0, MAX_LISTED_HOLES).join(', ') + (unlisted > 0 ? ` and ${unlisted} more` : '');
  const where =
    holes.length === 0 ? 'no holes' : `${holes.length === 1 ? 'hole' : 'holes'} at ${list}`;
  return `cube at ${start}, goal at ${goal}, ${where}`;
}

const definition: PuzzleDefinition<CubeRollPosition, Cell, bigint> = {
  name: 'cuberoll',
  title: 'CubeRoll',
  summary:
    'Roll the cube to the goal in the fewest moves, each a perfect square, touching no hole.',
  fields: [
    { name: 'start', aliases: ['initPos'], kind: 'integer', description: "the cube's cell" },
    { name: 'goal', aliases: ['goalPos'], kind: 'integer', description: 'the cell to reach' },
    { name: 'holes', aliases: ['holePos'], kind: 'integers', description: 'the cells with holes' },
  ],
  examples: [
    {
      name: 'Overshoot',
      description:
        'Two rolls cover 11 = 36 - 25, but only by leaving the stretch from start to goal.',
      fields: { start: '10', goal: '21', holes: ['38', '45'] },
    },
    {
      name: 'Two squares',
      description: 'The holes leave no room at all, and none is needed: 13 = 9 + 4.',
      fields: { start: '2', goal: '15', holes: ['1', '16'] },
    },
    {
      name: 'No room',
      description: '21 = 25 - 4 needs four free cells on one side, and there are only three.',
      fields: { start: '5', goal: '26', holes: ['1', '30'] },
    },
    {
      name: 'Four rolls',
      description: 'Between these holes, no three squares make 15.',
      fields: { start: '2', goal: '17', holes: ['1', '18'] },
    },
    {
      name: 'Blocked',
      description: 'The cube touches every cell on its way, so it cannot jump a hole.',
      fields: { start: '5', goal: '1', holes: ['3'] },
    },
    {
      name: 'Thirty digits',
      description:
        'The distance is a product of two 15-digit primes, and only they reveal the rolls.',
      fields: {
        start: '0',
        goal: '225654891549473884475927300213',
        holes: ['-1', '225654891549473884475927300214'],
      },
    },
  ],
  judge,
  generator: { size: SIZE, knobs: KNOBS, fits, traps: TRAP_NAMES },

  parse: parsePosition,
  format: ({ start, goal, holes }) => ({
    start: `${start}`,
    goal: `${goal}`,
    holes: holes.map(String),
  }),
  parseMove: parseRoll,
  formatMove: formatRoll,
  serializeMove: (roll) => `${roll}`,

  problem: cubeRollProblem,
  hasCosts: () => false,
  move: (position, roll) => playRoll(position, checkRoll(roll)),
  isSolved,

  solve: solvePosition,
  generate: generateCubeRoll,
  shrink,

  describe,
  describeStep: ({ before, after }) => `${before.start} -> ${after.start}`,
  explain,
};

/** CubeRoll as the apps see it. A move is a signed square. */
export const cubeRoll: Puzzle<CubeRollPosition, bigint> = /* @__PURE__ */ withPositionCheck(
  /* @__PURE__ */ definePuzzle(definition),
  checkReachedPosition,
);
