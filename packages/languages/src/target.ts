import type { FieldType, Judge, JudgeExtras, Puzzle } from '@puzzles/engine';
import { signatureOf } from '@puzzles/engine/solver';

export interface Parameter {
  name: string;
  type: FieldType;
}

/** The function that a judge calls: all that must be known of a puzzle to load a solution. */
export interface Target {
  functionName: string;
  signature?: { className: string; parameters: readonly Parameter[] };
  /** Whether each call must find the solution as if its process had just started. */
  processPerCase?: boolean;
}

/** Plain data, so it crosses to a worker or a process as it is. */
export function targetOf(puzzle: Pick<Puzzle, 'judge' | 'fields'>): Target {
  const { functionName, processPerCase }: Judge & JudgeExtras = puzzle.judge;
  return { functionName, signature: signatureOf(puzzle), processPerCase: processPerCase === true };
}

const LEETCODE_CLASS = 'Solution';

export function classNameOf({ signature }: Target): string {
  return signature?.className ?? LEETCODE_CLASS;
}

/** LeetCode has one name for every class. TopCoder names the class after the problem. */
export function isLeetCodeStyle(target: Target): boolean {
  return classNameOf(target) === LEETCODE_CLASS;
}
