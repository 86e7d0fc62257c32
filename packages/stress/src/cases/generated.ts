import { InputError, type GenerateOptions, type Puzzle } from '@puzzles/engine';
import { caseKey } from '@puzzles/formats';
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
const MOST_REMEMBERED = 100_000;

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

/** `count` cases from the puzzle's generator: small ones first, the traps early, and few twice. */
export async function* generatedCases(
  puzzle: Puzzle,
  oracle: Oracle,
  base: GenerateOptions,
  count: number,
): AsyncGenerator<Case, void> {
  const refusals = new Map<string, InputError>();
  const seen = new Set<string>();

  async function drawNew(options: GenerateOptions): Promise<Case> {
    for (let tries = 1; ; tries++) {
      const [drawn] = await oracle.draw(options, 1);
      const key = caseKey(puzzle, drawn.position);
      if (seen.has(key) && tries < REDRAWS) continue;
      if (seen.size < MOST_REMEMBERED) seen.add(key);
      return drawn;
    }
  }

  /** Not every size has a trap or a solvable case, so options that fit no case give way to the next. */
  async function drawFirst(choices: Iterable<GenerateOptions>): Promise<Case> {
    let refusal: unknown;
    for (const options of choices) {
      const key = JSON.stringify(options);
      refusal = refusals.get(key);
      if (refusal) continue;
      try {
        return await drawNew(options);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusals.set(key, error);
        refusal = error;
      }
    }
    throw refusal;
  }

  for (let index = 0; index < count; index++) {
    yield await drawFirst(choicesFor(puzzle, base, index, count));
  }
}
