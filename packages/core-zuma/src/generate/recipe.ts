import { InputError, type GenerateOptions } from '@puzzles/engine';
import { JUDGE, MAX_BOARD, MAX_HAND, readRunLength } from '../input/position';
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
  { name: 'hand', description: 'balls in the hand' },
];

/** Checked options. What is left undefined varies from case to case. */
export interface Recipe {
  size: number;
  runLength: number;
  colors: number | undefined;
  hand: number | undefined;
  maxHand: number;
  answer: number | undefined;
  solvable: boolean | undefined;
  trap: Trap | undefined;
}

function inRange(
  name: string,
  value: number | undefined,
  min: number,
  max: number,
): number | undefined {
  if (value === undefined || (Number.isInteger(value) && value >= min && value <= max))
    return value;
  throw new InputError(`${name} must be a whole number from ${min} to ${max}, not ${value}`, name);
}

export function readRecipe({ strict = false, knobs = {}, ...options }: GenerateOptions): Recipe {
  const names = [...KNOBS.map(({ name }) => name), 'runLength'];
  const stray = Object.keys(knobs).find((name) => !names.includes(name));
  if (stray !== undefined)
    throw new InputError(`there is no knob ${stray}; use ${names.join(', ')}`, stray);
  const trap = TRAPS.find(({ name }) => name === options.trap);
  if (!trap && options.trap !== undefined) {
    throw new InputError(`trap must be ${TRAPS.map(({ name }) => name).join(' or ')}`, 'trap');
  }
  const runLength = readRunLength(knobs.runLength);
  if (strict && runLength !== 3)
    throw new InputError('in strict mode, runLength is 3', 'runLength');

  const maxHand = strict ? JUDGE.hand : MAX_HAND;
  const hand = inRange('hand', knobs.hand, 1, maxHand);
  const answer = inRange('answer', options.answer, -1, hand ?? maxHand);
  const demands = [options.solvable, answer === undefined ? undefined : answer >= 0, trap && true];
  if (demands.includes(true) && demands.includes(false)) {
    throw new InputError('these options ask for a case that is both solvable and not', 'solvable');
  }
  if (answer === 0) throw new InputError('only an empty board has the answer 0', 'answer');
  return {
    size:
      inRange('size', options.size, SIZE.min, strict ? SIZE.strictMax : SIZE.max) ?? SIZE.default,
    runLength,
    colors: inRange('colors', knobs.colors, 2, strict ? JUDGE.colors.length : COLORS.length),
    hand,
    maxHand,
    answer,
    solvable: demands.find((demand) => demand !== undefined),
    trap,
  };
}
