import type { Puzzle } from '@puzzles/engine';
import { whyOptimal } from './explain';
import { generateZuma } from './generate/generate';
import { KNOBS, SIZE } from './generate/recipe';
import { TRAPS } from './generate/traps';
import { DEFAULT_RUN_LENGTH, type ZumaPosition } from './input/position';
import { judge } from './judge/judge';
import { initialState, isCleared, playChecked, type ZumaMove, type ZumaStep } from './rules';
import { shrink } from './shrink';
import { solveZuma } from './solve';
import { describe, describeStep, format, formatMove, notes, parse, parseMove } from './input/text';

/** Zuma, described for code that works with any puzzle. */
export const zuma: Puzzle<ZumaPosition, ZumaMove, ZumaStep> = {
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
    traps: /* @__PURE__ */ TRAPS.map(({ name, description }) => ({ name, description })),
  },
  parse,
  format,
  parseMove,
  formatMove,
  serializeMove: ({ index, color }) => ({ index, color }),
  initialState,
  move: playChecked,
  isSolved: isCleared,
  solve: solveZuma,
  generate: generateZuma,
  shrink,
  describe,
  describeStep,
  notes,
  explain: whyOptimal,
};
