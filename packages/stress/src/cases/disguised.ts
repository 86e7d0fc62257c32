import { createRandom, type Puzzle } from '@puzzles/engine';
import type { Case } from '../contestant';

/**
 * `generated`, with a case of the suite in disguise after each. A mistake that shows only with some
 * colours or from one side may pass a case of the suite and fail its mirror image.
 */
export async function* withDisguises(
  { judge }: Puzzle,
  suite: readonly Case[],
  seed: number,
  generated: AsyncIterable<Case>,
): AsyncGenerator<Case, void> {
  const random = createRandom(seed);
  let index = 0;
  for await (const next of generated) {
    yield next;
    if (!judge.disguise || suite.length === 0) continue;
    const { position, expected } = suite[index++ % suite.length];
    yield { position: judge.disguise(position, random), expected };
  }
}
