import type { Call, Fault, Profile } from './contestant';

/** `interrupted` means that the run was aborted before any case had failed. */
export type Verdict = 'passed' | 'interrupted' | Fault;

/** Where a case comes from: the puzzle's suite, its generator, or the user. */
export type Source = 'suite' | 'generated' | 'own';

/** Why a case was not run. */
export type SkipReason =
  /** It is at least as heavy as a case that broke the time limit. */
  | 'tooSlow'
  /** The run's time budget was spent. */
  | 'budget'
  /** It is the user's own, and its answer could not be proved in time. */
  | 'unproved'
  /** It is in the suite, but the options ask for other cases or for fewer. */
  | 'notAsked';

/** The known mistake that a solution's answers match. */
export interface Diagnosis {
  name: string;
  /** What the code probably does, in one sentence. */
  description: string;
  /** Why that loses on the failing case, in one sentence. */
  explanation: string;
}

/** Why a wrong answer has no name, although the puzzle has known mistakes. */
export type Unnamed =
  /** Each known mistake would have answered some case differently. */
  | 'noMatch'
  /** Several mistakes fit, or one fits on too few wrong answers. */
  | 'unsure'
  /** The time ran out before that was settled. */
  | 'late';

/** The smallest failing case that was found. */
export interface Failure extends Call {
  /** The case on which the solution first failed. */
  original: unknown;
  /** How many cases had been run by then, that one included. */
  number: number;
  /** The label of `original`, if it is one of the user's own cases. */
  label?: string;
  /** Whether every simpler case was tried, and passed. A smaller one may still exist elsewhere. */
  minimal: boolean;
  /** The calls that must come first, if the solution keeps state. Usually there is one. */
  earlier: Call[];
  /** Whether the case was also seen to pass, for no cause that could be found. */
  erratic: boolean;
  /** A best solution of the case, if it has any. */
  moves?: unknown[];
  mistake?: Diagnosis;
  unnamed?: Unnamed;
}

/** A case of the user's whose stated answer is not the exact one. The exact one was used. */
export interface Dispute {
  position: unknown;
  label?: string;
  stated: number;
  expected: number;
}

/** How long the solution took on a case. If it gave no answer, that is the time it was allowed. */
export interface Timing {
  position: unknown;
  elapsedMs: number;
  answered: boolean;
}

/** The size of a case under the plain rules. */
export interface Census {
  /** The distinct states that can be reached. */
  states: number;
  /** The legal moves of all those states together. */
  moves: number;
  /** False if counting was given up, so that there are more of both. */
  complete: boolean;
}

/** What a solution's calls suggest when they are set beside the census of the case. */
export type SlowCause = 'missingMemo' | 'tooManyMoves' | 'endlessLoop';

/** Where a solution's time goes. */
export interface Speed {
  /** The slowest first. */
  slowest: Timing[];
  /** The case that was looked into. It need not be the slowest, whose states may be too many to count. */
  sample?: Timing & { profile?: Profile; census?: Census; cause?: SlowCause };
}

/** How many cases a solution passed. A repeat counts again, and one skipped as too slow is not passed. */
export interface Score {
  passed: number;
  of: number;
}

/** How a run ended. It is plain data, and survives `structuredClone`. */
export interface StressResult {
  verdict: Verdict;
  /** Absent when the cases were the user's own. */
  seed?: number;
  /** How many distinct cases were run, not counting those tried while looking into a failure. */
  cases: number;
  /** How many of them got the right answer. */
  right: number;
  /** Whether they were all the cases that there are within the judge's limits. */
  exhaustive: boolean;
  /** Present if it was asked for, and the run was not aborted. */
  score?: Score;
  ran: Record<Source, number>;
  skipped: Record<SkipReason, number>;
  disputes: Dispute[];
  timeLimitMs: number;
  /** The longest that the solution took to give an answer. */
  slowestMs: number;
  /** Present exactly when the verdict is `wrongAnswer`, `crash` or `timeLimit`. */
  failure?: Failure;
  /** Present for a slow solution, and on request. */
  speed?: Speed;
  /** Where the test falls short of the judge's, in sentences. */
  caveats: string[];
}
