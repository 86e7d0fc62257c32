import type { Puzzle } from '@puzzles/engine';
import { formatLine } from '@puzzles/formats';
import type { SkipReason } from '../result';
import type { PlannedCase } from './plan';

/** Decides which cases are too heavy for the solution, from how it has fared so far. */
export interface Pace {
  reasonToSkip(planned: PlannedCase): SkipReason | undefined;
  noteAnswer(planned: PlannedCase, elapsedMs: number): void;
  noteTimeLimit(planned: PlannedCase): void;
}

/** Weight only estimates time, so chosen cases are all tried until this many were too slow. */
const CHANCES = 3;
/** Each time limit costs the user that long a wait, so after this many the rest is skipped. */
const MOST_TIME_LIMITS = 6;
/** Once the budget is spent, a case is heavy if it takes this much longer than the quickest. */
const HEAVY_MS = 50;

/** The *weight* of a case: the puzzle's estimate of the work, or else the length of its line. */
export function weightOf(puzzle: Puzzle, position: unknown): number {
  return puzzle.judge.workload?.(position) ?? formatLine(puzzle, position).length;
}

/** Only generated cases count against `budgetMs`, and only they are skipped for it. */
export function createPace(puzzle: Puzzle, budgetMs: number): Pace {
  let timeLimits = 0;
  let lightestTooSlow = Infinity;
  let lightestHeavy = Infinity;
  let quickestMs = Infinity;
  let spentMs = 0;
  return {
    reasonToSkip({ position, source }) {
      const weight = weightOf(puzzle, position);
      const isGenerated = source === 'generated';
      if (timeLimits >= MOST_TIME_LIMITS) return 'tooSlow';
      if (weight >= lightestTooSlow && (isGenerated || timeLimits >= CHANCES)) return 'tooSlow';
      return isGenerated && spentMs > budgetMs && weight >= lightestHeavy ? 'budget' : undefined;
    },
    noteAnswer({ position, source }, elapsedMs) {
      quickestMs = Math.min(quickestMs, elapsedMs);
      if (source !== 'generated') return;
      // What every call costs, such as the start of a process, says nothing of the case.
      const workMs = elapsedMs - quickestMs;
      spentMs += workMs;
      if (spentMs > budgetMs && workMs > HEAVY_MS) {
        lightestHeavy = Math.min(lightestHeavy, weightOf(puzzle, position));
      }
    },
    noteTimeLimit({ position }) {
      timeLimits++;
      lightestTooSlow = Math.min(lightestTooSlow, weightOf(puzzle, position));
    },
  };
}
