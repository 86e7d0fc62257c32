import type { Described, Puzzle } from '@puzzles/engine';
import { caseJson } from '@puzzles/engine/solver';
import type { Call, ProfiledFunction } from '../contestant';
import { extrasOf } from '../judge';
import type { Census, SlowCause, Speed, StressResult, Timing } from '../result';

type CaseJson = ReturnType<typeof caseJson>;

interface CallRecord {
  input: CaseJson;
  expected: number;
  /** Null if there was no answer. */
  actual: number | string | null;
  error?: string;
  outOfMemory?: true;
}

interface TimingRecord extends Omit<Timing, 'position'> {
  input: CaseJson;
}

interface SpeedRecord {
  slowest?: TimingRecord[];
  profile?: TimingRecord & {
    functions?: ProfiledFunction[];
    finished?: boolean;
    census?: Census;
    cause?: SlowCause;
  };
  advice?: string;
}

/** A result as `stress --json` prints it. */
export interface StressRecord
  extends
    Partial<CallRecord>,
    SpeedRecord,
    Pick<StressResult, 'verdict' | 'seed' | 'cases' | 'ran' | 'skipped' | 'score'> {
  exhaustive?: true;
  caveats?: string[];
  moves?: unknown[];
  minimal?: boolean;
  original?: CaseJson;
  label?: string;
  earlier?: CallRecord[];
  erratic?: true;
  /** The description has both sentences: what the code probably does, and why that loses here. */
  mistake?: Described;
  disputes?: { input: CaseJson; label?: string; stated: number; expected: number }[];
}

function callRecord(puzzle: Puzzle, { position, expected, attempt }: Call): CallRecord {
  return {
    input: caseJson(puzzle, position),
    expected,
    actual: attempt.kind === 'answer' ? attempt.value : null,
    error: attempt.kind === 'crash' ? attempt.detail : undefined,
    outOfMemory: (attempt.kind === 'crash' && attempt.outOfMemory) || undefined,
  };
}

const rounded = (ms: number): number => Number(ms.toFixed(2));

function speedRecord(puzzle: Puzzle, { slowest, sample }: Speed): SpeedRecord {
  const timingRecord = ({ position, elapsedMs, answered }: Timing): TimingRecord => ({
    input: caseJson(puzzle, position),
    elapsedMs: rounded(elapsedMs),
    answered,
  });
  return {
    slowest: slowest.map(timingRecord),
    profile: sample && {
      ...timingRecord(sample),
      functions: sample.profile?.functions.map((each) => ({
        ...each,
        selfMs: rounded(each.selfMs),
      })),
      finished: sample.profile?.finished,
      census: sample.census,
      cause: sample.cause,
    },
    advice: extrasOf(puzzle).slowAdvice,
  };
}

const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

/** A result in values that JSON carries. What does not apply is undefined. */
export function stressRecord(puzzle: Puzzle, result: StressResult): StressRecord {
  const { verdict, seed, cases, ran, skipped, score, failure, speed } = result;
  const found = failure && {
    ...callRecord(puzzle, failure),
    moves: failure.moves?.map((move) => puzzle.serializeMove(move)),
    minimal: failure.minimal,
    original: caseJson(puzzle, failure.original),
    label: failure.label,
    earlier: unlessEmpty(failure.earlier.map((call) => callRecord(puzzle, call))),
    erratic: failure.erratic || undefined,
    mistake: failure.mistake && {
      name: failure.mistake.name,
      description: `${failure.mistake.description} ${failure.mistake.explanation}`,
    },
  };
  const disputes = result.disputes.map(({ position, ...rest }) => ({
    input: caseJson(puzzle, position),
    ...rest,
  }));
  return {
    verdict,
    score,
    ...found,
    seed,
    cases,
    exhaustive: result.exhaustive || undefined,
    ran,
    skipped,
    disputes: unlessEmpty(disputes),
    ...(speed && speedRecord(puzzle, speed)),
    caveats: unlessEmpty(result.caveats),
  };
}
