import type { GeneratedCase, GenerateOptions, Random } from '@puzzles/engine';
import { createRandom, drawEndlessly } from '@puzzles/engine/solver';
import { JUDGE, readPosition, UNLIMITED, type ZumaPosition } from '../input/position';
import { solveZuma } from '../solve';
import { backwardsGame, randomBoard } from './boards';
import { COLORS, readRecipe, type Recipe } from './recipe';
import { GRADING } from './traps';

/** How many candidates of up to 16 balls may fail in a row; larger ones get fewer. */
const PATIENCE = 30_000;

/** A board, and balls that clear it, where the solver finds some. */
function drawGame(random: Random, recipe: Recipe): { board: string; hand: string; colors: string } {
  const { size, runLength, trap } = recipe;
  const isPairSplit = trap?.name === 'pair-split';
  const count =
    recipe.colors ??
    random.integer(size > JUDGE.board && !isPairSplit ? 3 : 2, isPairSplit ? 3 : 5);
  const shape = { size, runLength, colors: COLORS.slice(0, count) };
  // Few moves on a long board call for long cascades, and many moves for few pairs.
  const mustSuffice = recipe.solvable && recipe.hand !== Infinity && recipe.hand;
  const wanted = Math.max(0, recipe.answer ?? 0) || mustSuffice || undefined;
  const ballsPerMove = wanted && Math.max(runLength, (1.5 * size) / wanted);
  if (!isPairSplit && random.integer(0, 1) === 0) {
    return { ...backwardsGame(random, shape, ballsPerMove), colors: shape.colors };
  }
  const board = randomBoard(random, shape, isPairSplit ? 85 : random.integer(wanted ? 0 : 30, 90));
  // A seed's cases follow from these very moves, so a test pins them.
  const result = solveZuma({ board, hand: UNLIMITED, runLength }, GRADING);
  const moves = result.status === 'solved' ? result.moves : [];
  return { board, hand: moves.map(({ color }) => color).join(''), colors: shape.colors };
}

/** A game whose hand is then upset a little, which makes it tight, and often too tight. */
function drawCandidate(random: Random, recipe: Recipe): ZumaPosition | undefined {
  const { board, hand: winning, colors } = drawGame(random, recipe);
  // An answer far above what wins is rare, and the dearest kind to grade.
  if (board.length !== recipe.size || winning.length + 3 < (recipe.answer ?? 0)) return undefined;
  const { runLength } = recipe;
  if (recipe.hand === Infinity) return readPosition({ board, hand: UNLIMITED, runLength });
  const hand = winning.split('');
  const upsets = random.integer(0, 1) === 0 ? 0 : random.integer(1, 1 + (hand.length >> 2));
  for (let upset = 0; upset < upsets; upset++) hand.splice(random.integer(0, hand.length - 1), 1);

  const spare = random.integer(0, 1 + (winning.length >> 2));
  const size = recipe.hand ?? Math.max(1, Math.min(recipe.maxHand, winning.length + spare));
  while (hand.length > size) hand.splice(random.integer(0, hand.length - 1), 1);
  while (hand.length < size) hand.push(random.pick(colors));
  return readPosition({ board, hand: hand.sort().join(''), runLength });
}

/** The proved answer, if the case is one that the recipe asks for. */
function grade(position: ZumaPosition, { answer, solvable, trap }: Recipe): number | undefined {
  const result = solveZuma(position, GRADING);
  if (result.status === 'stopped') return undefined;
  const expected = result.status === 'solved' ? result.cost : -1;
  if (expected !== (answer ?? expected) || solvable === expected < 0) return undefined;
  return !trap || trap.springs(position, expected) ? expected : undefined;
}

function drawCase(random: Random, recipe: Recipe): GeneratedCase<ZumaPosition> | undefined {
  const position = drawCandidate(random, recipe);
  const expected = position && grade(position, recipe);
  return position && expected !== undefined ? { position, expected } : undefined;
}

/**
 * Endless cases with proved answers, the same for a seed on every platform. `size` is the number of
 * balls; the knobs are `colors`, `hand` (its size, or `Infinity` for `*`) and `runLength`; the traps
 * are `pair-split` and `cascade`. Throws an `InputError` if the options are not valid, or no case
 * fits them.
 */
export function generateZuma(
  options: GenerateOptions,
): Generator<GeneratedCase<ZumaPosition>, never> {
  const recipe = readRecipe(options);
  const random = createRandom(options.seed);
  const scale = Math.max(1, recipe.size / JUDGE.board);
  const patience = Math.ceil(Math.max(20, PATIENCE / (scale * scale)));
  return drawEndlessly(
    () => drawCase(random, recipe),
    patience,
    `none of ${patience} boards of ${recipe.size} balls fitted these options; try another size, or ask for less`,
  );
}
