import { answerOf, createRandom, type GeneratedCase, type Puzzle } from '@puzzles/engine';
import { caseKey } from '@puzzles/formats';
import { extrasOf } from '../judge';
import { weightOf } from './size';

/** From each case of the suite, a walk takes this many steps. */
const STEPS = 12;
/** When this many walks in a row give no new case, the puzzle's `mutate` is taken to have none. */
const PATIENCE = 1000;
const MAX_NODES = 100_000;

/**
 * Cases a few mutations away from those of the suite, since rare cases lie close together. Most
 * changes spoil what made a case hard, so a walk goes on only from one whose answer is no shorter.
 */
export function* nearCases(
  puzzle: Puzzle,
  suite: readonly GeneratedCase<unknown>[],
  seed: number,
): Generator<GeneratedCase<unknown>, void> {
  const extras = extrasOf(puzzle);
  const random = createRandom(seed);
  const seen = new Set<string>();
  const solvable = suite.filter(({ expected }) => expected > 0);
  for (let idle = 0; idle < PATIENCE && solvable.length > 0; idle++) {
    let current = random.pick(solvable);
    const heaviest = 2 * weightOf(puzzle, current.position);
    for (let step = 0; step < STEPS; step++) {
      const position = extras.mutate?.(current.position, random);
      if (position === undefined || weightOf(puzzle, position) > heaviest) continue;
      if (seen.size === seen.add(caseKey(puzzle, position)).size) continue;
      const result = puzzle.solve(position, { maxNodes: MAX_NODES });
      if (result.status === 'stopped' || answerOf(result) < current.expected) continue;
      idle = 0;
      yield (current = { position, expected: answerOf(result) });
    }
  }
}
