import {
  answerOf,
  InputError,
  type GeneratedCase,
  type Puzzle,
  type Random,
} from '@puzzles/engine';
import type { CaseSpace } from '@puzzles/engine/solver';
import { textOf } from '../study/meter';
import { ownSizesOf } from './specimens';

const COUNT = 8;
/** Each case is the longest of this many draws. */
const DRAWS = 12;
const FULL_SIZE = 10;
/** What a case may cost at most, in states. */
const MAX_NODES = 1_000_000;

/**
 * A few cases near the limits, which find a solution that is too slow or overflows. They are too heavy
 * for the search to grade, so they are only solved, by the puzzle's own solver.
 */
export function largeCases(
  puzzle: Puzzle,
  { drawOwn, drawByTypes }: CaseSpace,
  random: Random,
  budget: number,
): GeneratedCase<unknown>[] {
  const sizes = ownSizesOf(puzzle).slice(-DRAWS / 2);
  const draw = (): object | undefined =>
    drawOwn ? drawOwn(random, random.pick(sizes)) : drawByTypes?.(random, FULL_SIZE);
  const cases: GeneratedCase<unknown>[] = [];
  for (let [tries, work] = [0, 0]; tries < COUNT && work < budget; tries++) {
    const position = Array.from({ length: DRAWS }, draw)
      .flatMap((drawn) => drawn ?? [])
      .sort((a, b) => textOf(b).length - textOf(a).length)
      .at(0);
    try {
      const result = position && puzzle.solve(position, { maxNodes: MAX_NODES });
      work += result ? result.stats.generated + result.stats.expanded : 0;
      if (result && result.status !== 'stopped')
        cases.push({ position, expected: answerOf(result) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return cases;
}
