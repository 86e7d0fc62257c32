import type { Described, Fields, Puzzle } from '@puzzles/engine';
import type { Call } from '../contestant';
import type { StressResult } from '../result';

interface CallRecord {
  input: Fields;
  expected: number;
  /** Null if there was no answer. */
  actual: number | string | null;
  error?: string;
}

/** A result as `stress --json` prints it. */
export interface StressRecord
  extends
    Partial<CallRecord>,
    Pick<StressResult, 'verdict' | 'seed' | 'cases' | 'ran' | 'skipped'> {
  moves?: unknown[];
  minimal?: boolean;
  original?: Fields;
  label?: string;
  earlier?: CallRecord[];
  erratic?: true;
  /** The description has both sentences: what the code probably does, and why that loses here. */
  mistake?: Described;
  disputes?: { input: Fields; label?: string; stated: number; expected: number }[];
}

function callRecord(puzzle: Puzzle, { position, expected, attempt }: Call): CallRecord {
  return {
    input: puzzle.format(position),
    expected,
    actual: attempt.kind === 'answer' ? attempt.value : null,
    error: attempt.kind === 'crash' ? attempt.detail : undefined,
  };
}

const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

/** A result in values that JSON carries. What does not apply is undefined. */
export function stressRecord(puzzle: Puzzle, result: StressResult): StressRecord {
  const { verdict, seed, cases, ran, skipped, failure } = result;
  const found = failure && {
    ...callRecord(puzzle, failure),
    moves: failure.moves?.map((move) => puzzle.serializeMove(move)),
    minimal: failure.minimal,
    original: puzzle.format(failure.original),
    label: failure.label,
    earlier: unlessEmpty(failure.earlier.map((call) => callRecord(puzzle, call))),
    erratic: failure.erratic || undefined,
    mistake: failure.mistake && {
      name: failure.mistake.name,
      description: `${failure.mistake.description} ${failure.mistake.explanation}`,
    },
  };
  const disputes = result.disputes.map(({ position, ...rest }) => ({
    input: puzzle.format(position),
    ...rest,
  }));
  return { verdict, ...found, seed, cases, ran, skipped, disputes: unlessEmpty(disputes) };
}
