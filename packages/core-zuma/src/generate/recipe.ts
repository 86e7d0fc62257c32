import type { GenerateOptions } from '@puzzles/engine';
import { checkChoice, checkObject, checkRange, InputError } from '@puzzles/engine/solver';
import { DEFAULT_RUN_LENGTH, JUDGE, MAX_BOARD, MAX_HAND, readRunLength } from '../input/position';
import { TRAPS, type Trap } from './traps';

/** The judge's colours first. */
export const COLORS = `${JUDGE.colors}PACDEFHIJKLMNOQSTUVXZ0123456789`;

export const SIZE = {
  description: 'balls on the board',
  min: 1,
  default: JUDGE.board,
  strictMax: JUDGE.board,
  max: MAX_BOARD,
};

export const KNOBS = [
  { name: 'colors', description: `colours to draw from, 2 to ${COLORS.length}` },
  {
    name: 'hand',
    description: 'balls in the hand, or * for an unlimited supply',
    unlimited: true as const,
  },
];

/** Checked options. What is left undefined varies from case to case. */
export interface Recipe {
  size: number;
  runLength: number;
  colors: number | undefined;
  /** The balls in the hand. `Infinity` is the hand `*`. */
  hand: number | undefined;
  maxHand: number;
  answer: number | undefined;
  solvable: boolean | undefined;
  trap: Trap | undefined;
}

const RUN_LENGTH_KNOB = { name: 'runLength' };

export function readRecipe(options: GenerateOptions): Recipe {
  checkObject('options', options, '{ seed, ... }');
  const { size = SIZE.default, strict = false, solvable, answer, knobs = {} } = options;
  for (const name of Object.keys(checkObject('knobs', knobs, '{ colors, hand, runLength }'))) {
    checkChoice('knob', name, [...KNOBS, RUN_LENGTH_KNOB]);
  }
  const { colors, hand } = knobs;
  const trap = options.trap === undefined ? undefined : checkChoice('trap', options.trap, TRAPS);
  const runLength = readRunLength(knobs.runLength);
  if (strict && runLength !== DEFAULT_RUN_LENGTH) {
    throw new InputError(`in strict mode, runLength is ${DEFAULT_RUN_LENGTH}`, 'runLength');
  }

  const mode = strict ? 'in strict mode' : undefined;
  const maxHand = strict ? JUDGE.hand : MAX_HAND;
  checkRange('size', size, [SIZE.min, strict ? SIZE.strictMax : SIZE.max], mode);
  const isUnlimited = hand === Infinity;
  if (isUnlimited && strict) throw new InputError('in strict mode, the hand is limited', 'hand');
  if (hand !== undefined && !isUnlimited) checkRange('hand', hand, [1, maxHand], mode);
  if (answer !== undefined) checkRange('answer', answer, [-1, Math.min(hand ?? maxHand, maxHand)]);
  if (colors !== undefined) {
    checkRange('colors', colors, [2, strict ? JUDGE.colors.length : COLORS.length], mode);
  }
  const demands = [solvable, answer === undefined ? undefined : answer >= 0, trap && true];
  if (demands.includes(true) && demands.includes(false)) {
    throw new InputError('these options ask for a case that is both solvable and not', 'solvable');
  }
  if (isUnlimited && demands.includes(false)) {
    throw new InputError('an unlimited hand clears every board', 'solvable');
  }
  if (answer === 0) throw new InputError('only an empty board has the answer 0', 'answer');
  const demand = demands.find((each) => each !== undefined);
  return { size, runLength, colors, hand, maxHand, answer, solvable: demand, trap };
}
