import { InputError, type GenerateOptions, type Puzzle } from '@puzzles/engine';
import type { Case } from '../contestant';
import type { Oracle } from './oracle';

/** The smallest cases come first, and expose the plainest faults. */
const FIRST_TRAP = 8;
/** Until here every other case is a trap; afterwards every fifth. */
const EARLY_CASES = 200;
/** Sizes grow over this share of the run. */
const GROWING_SHARE = 0.3;
/** There are few small cases, so a repeated one is drawn again this often. */
const REDRAWS = 5;
/** When this many cases in a row are repeats, the generator is taken to have no others. */
const PATIENCE = 40;

/** The options for case `index`, best first. The last are those that the user gave. */
function* choicesFor(
  puzzle: Puzzle,
  base: GenerateOptions,
  index: number,
  count: number,
): Generator<GenerateOptions> {
  const { size, traps } = puzzle.generator;
  const largest = base.size ?? size.strictMax;
  if (base.trap === undefined && base.answer === undefined) {
    const gap = index < EARLY_CASES ? 2 : 5;
    if (base.solvable !== false && traps.length > 0 && index >= FIRST_TRAP && index % gap === 0) {
      yield { ...base, size: largest, trap: traps[(index / gap) % traps.length].name };
    }
    const span = largest - size.min + 1;
    const grown = Math.floor((span * index) / (count * GROWING_SHARE));
    const chosen = grown < span ? size.min + grown : largest - (index % Math.ceil(span / 2));
    // Left to chance, most cases of some puzzles have no solution, and test little.
    if (index % 3 !== 0) yield { ...base, size: chosen, solvable: base.solvable ?? true };
    yield { ...base, size: chosen };
  }
  yield { ...base, size: largest };
}

/** The generator's cases, paced for a run of `count`: small ones first, and the traps early. */
export async function* generatedCases(
  puzzle: Puzzle,
  oracle: Oracle,
  base: GenerateOptions,
  count: number,
  isSeen: (position: unknown) => boolean,
): AsyncGenerator<Case, void> {
  const refusals = new Map<string, InputError>();

  async function drawNew(options: GenerateOptions): Promise<Case | undefined> {
    for (let tries = 0; tries < REDRAWS; tries++) {
      const [drawn] = await oracle.draw(options, 1);
      if (!isSeen(drawn.position)) return drawn;
    }
    return undefined;
  }

  /** Not every size has a trap, a solvable case or a new one, so such options give way to the next. */
  async function drawFirst(choices: Iterable<GenerateOptions>): Promise<Case | undefined> {
    let refusal: InputError | undefined;
    for (const options of choices) {
      const key = JSON.stringify(options);
      refusal = refusals.get(key);
      if (refusal) continue;
      try {
        const drawn = await drawNew(options);
        if (drawn) return drawn;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusals.set(key, (refusal = error));
      }
    }
    if (refusal) throw refusal;
    return undefined;
  }

  for (let [index, repeats] = [0, 0]; repeats < PATIENCE; index++) {
    const drawn = await drawFirst(choicesFor(puzzle, base, index, count));
    repeats = drawn ? 0 : repeats + 1;
    if (drawn) yield drawn;
  }
}
