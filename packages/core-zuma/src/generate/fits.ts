import type { GenerateOptions } from '@puzzles/engine';
import { colorsOf, UNLIMITED, type ZumaPosition } from '../input/position';
import { initialState, movesInHand } from '../rules';
import { solveZuma } from '../solve';
import { COLORS, readRecipe } from './recipe';
import { GRADING, type Trap } from './traps';

function springs(trap: Trap, position: ZumaPosition): boolean {
  const result = solveZuma(position, GRADING);
  if (result.status !== 'solved' || result.cost === 0) return false;
  return trap.springs(initialState(position), result.cost);
}

/** Whether a case keeps to the knobs and the trap of the generator's `options`. */
export function fits(position: ZumaPosition, options: GenerateOptions): boolean {
  const { colors, hand, runLength, trap } = readRecipe(options);
  const used = colorsOf(position.board + position.hand.replace(UNLIMITED, ''));
  return (
    position.runLength === runLength &&
    (hand === undefined || hand === movesInHand(position)) &&
    used.split('').every((color) => COLORS.slice(0, colors).includes(color)) &&
    (!trap || springs(trap, position))
  );
}
