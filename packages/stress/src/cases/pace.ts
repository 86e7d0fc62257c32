import type { Puzzle } from '@puzzles/engine';
import type { SkipReason } from '../result';
import type { PlannedCase } from './planned';
import { lengthsOf, weightOf } from './size';

/** Decides which cases are too heavy for the solution, from how it has fared so far. */
export interface Pace {
  reasonToSkip(planned: PlannedCase): SkipReason | undefined;
  noteAnswer(planned: PlannedCase, elapsedMs: number): void;
  noteTimeLimit(planned: PlannedCase): void;
  /** Whether the solution has been so quick that it can be given further cases. */
  hasSpareTime: () => boolean;
}

/** One slow case may be a hang of its own, so a chosen case is skipped only for this many. */
const CHANCES = 3;
/** Each time limit costs the user that long a wait, so after this many weight alone decides. */
const MOST_TIME_LIMITS = 5;
/** Once the budget is spent, a case is heavy if it takes this much longer than the quickest. */
const HEAVY_MS = 50;

/** A solution is quick if its answers have taken less than this, and it then gets this much more. */
const SPARE_MS = 2000;

interface Bulk {
  weight: number;
  lengths: number[];
}

/** Weight only estimates time: a case with a shorter field may be quick, however heavy. */
const isAtMost = (a: Bulk, b: Bulk): boolean =>
  a.weight <= b.weight && a.lengths.every((length, at) => length <= b.lengths[at]);

/** Only generated cases count against `budgetMs`, and only they are skipped for it. */
export function createPace(puzzle: Puzzle, budgetMs: number): Pace {
  let tooSlow: Bulk[] = [];
  let timeLimits = 0;
  let lightestHeavy = Infinity;
  let quickestMs = Infinity;
  let spentMs = 0;
  let answeringMs = 0;
  let spareEnd: number | undefined;

  const bulkOf = ({ position }: PlannedCase): Bulk => ({
    weight: weightOf(puzzle, position),
    lengths: lengthsOf(puzzle, position),
  });

  function wouldBeTooSlow(bulk: Bulk, isGenerated: boolean): boolean {
    if (isGenerated || timeLimits >= MOST_TIME_LIMITS) {
      return tooSlow.some((slow) => slow.weight <= bulk.weight);
    }
    return tooSlow.filter((slow) => isAtMost(slow, bulk)).length >= CHANCES;
  }

  return {
    reasonToSkip(planned) {
      const bulk = bulkOf(planned);
      const isGenerated = planned.source === 'generated';
      if (wouldBeTooSlow(bulk, isGenerated)) return 'tooSlow';
      return isGenerated && bulk.weight >= lightestHeavy ? 'budget' : undefined;
    },
    noteAnswer(planned, elapsedMs) {
      const bulk = bulkOf(planned);
      // If a larger case is answered in time, size was not why the smaller one was slow.
      if (timeLimits < MOST_TIME_LIMITS) tooSlow = tooSlow.filter((slow) => !isAtMost(slow, bulk));
      answeringMs += elapsedMs;
      quickestMs = Math.min(quickestMs, elapsedMs);
      if (planned.source !== 'generated') return;
      // What every call costs, such as the start of a process, says nothing of the case.
      const workMs = elapsedMs - quickestMs;
      spentMs += workMs;
      if (spentMs > budgetMs && workMs > HEAVY_MS) {
        lightestHeavy = Math.min(lightestHeavy, bulk.weight);
      }
    },
    hasSpareTime() {
      spareEnd ??= timeLimits === 0 && answeringMs < SPARE_MS ? performance.now() + SPARE_MS : 0;
      return performance.now() < spareEnd;
    },
    noteTimeLimit(planned) {
      timeLimits++;
      tooSlow.push(bulkOf(planned));
    },
  };
}
