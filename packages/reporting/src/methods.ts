import {
  ALGORITHMS,
  allowedMemos,
  type Algorithm,
  type MemoName,
  type SolveOptions,
} from '@puzzles/engine';

/** The solver's options that a user sets. They are plain data, and can be sent to a worker. */
export interface Method extends Pick<SolveOptions, 'algorithm' | 'maxStates' | 'timeLimitMs'> {
  memo?: MemoName;
}

/** Every pair of algorithm and memo that the engine allows. */
export function classicPairs(): { algorithm: Algorithm; memo: MemoName }[] {
  return ALGORITHMS.flatMap((algorithm) =>
    allowedMemos(algorithm).map((memo) => ({ algorithm, memo })),
  );
}

/** Every memo that some algorithm allows. */
export function memoNames(): MemoName[] {
  return [...new Set(classicPairs().map(({ memo }) => memo))];
}
