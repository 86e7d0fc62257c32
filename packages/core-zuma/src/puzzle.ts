import { definePuzzle, type Puzzle, type PuzzleDefinition } from '@puzzles/engine';
import { withPositionCheck } from '@puzzles/engine/solver';
import { describe, describeStep, notes } from './describe';
import { explain } from './explain/reasons';
import { fits } from './generate/fits';
import { generateZuma } from './generate/generate';
import { KNOBS, SIZE } from './generate/recipe';
import { TRAPS } from './generate/traps';
import { format, formatMove, parse, parseMove } from './input/parse';
import { DEFAULT_RUN_LENGTH, readReachedPosition, type ZumaPosition } from './input/position';
import { judge } from './judge/judge';
import { zumaProblem } from './problem';
import { initialState, isCleared, playChecked, type ZumaMove, type ZumaStep } from './rules';
import { shrink } from './shrink';
import { solveZuma } from './solve';

const definition: PuzzleDefinition<ZumaPosition, ZumaPosition, ZumaMove, ZumaStep> = {
  name: 'zuma',
  title: 'Zuma',
  summary: 'Clear a row of balls with the fewest insertions from a hand.',
  fields: [
    { name: 'board', kind: 'text', description: 'the row of balls, a letter or a digit each' },
    {
      name: 'hand',
      kind: 'text',
      description: 'the balls to insert, or * for an unlimited supply',
    },
    {
      name: 'runLength',
      kind: 'integer',
      description: 'how many equal balls in a row vanish, 2 to 9',
      default: DEFAULT_RUN_LENGTH,
    },
  ],
  examples: [
    {
      name: 'The cascade',
      description: 'Clear the middle, and the ends meet and vanish for free.',
      fields: { board: 'WWRRBBWW', hand: 'WRBRW' },
    },
    {
      name: 'The pair split',
      description: 'A ball of another colour must go between two equal ones.',
      fields: { board: 'RRWWRRBBRR', hand: 'WB' },
    },
    {
      name: 'No way out',
      description: 'Two W can never become three.',
      fields: { board: 'WRRBBW', hand: 'RB' },
    },
    {
      name: 'The slow one',
      description: 'Plain search tries millions of boards; the bound settles it at once.',
      fields: { board: 'RRGGBBYYWWRRGGBB', hand: 'RGBYW' },
    },
  ],
  judge,
  generator: {
    size: SIZE,
    knobs: KNOBS,
    fits,
    traps: /* @__PURE__ */ TRAPS.map(({ name, description }) => ({ name, description })),
  },

  parse,
  format,
  parseMove,
  formatMove,
  serializeMove: ({ index, color }) => ({ index, color }),

  problem: zumaProblem,
  hasCosts: () => false,
  initialState,
  move: playChecked,
  isSolved: isCleared,

  solve: solveZuma,
  generate: generateZuma,
  shrink,

  describe,
  describeStep,
  notes,
  explain,
};

/** Zuma, described for code that works with any puzzle. */
export const zuma: Puzzle<ZumaPosition, ZumaMove, ZumaStep> = /* @__PURE__ */ withPositionCheck(
  /* @__PURE__ */ definePuzzle(definition),
  readReachedPosition,
);
