import {
  checkSolveOptions,
  type Fields,
  type Puzzle,
  type Result,
  type SolveOptions,
} from '@puzzles/engine';
import { fieldsInOrder, isSetting } from '@puzzles/formats';
import type { Method } from '@puzzles/reporting';
import type { Flags } from './usage/flags';

/** A flag's seconds as milliseconds, where 0 is no limit. */
export function limitMs(seconds = 0): number {
  return seconds === 0 ? Infinity : seconds * 1000;
}

/** Throws an `InputError` for flags that make no sense together. */
export function methodOf(flags: Flags): Method {
  const { algorithm, memo, maxStates } = flags;
  const method = { algorithm, memo, maxStates, timeLimitMs: limitMs(flags.timeLimit) };
  checkSolveOptions(method);
  return method;
}

/** The settings that flags give, if any do. A bad one is refused here, and not once a case. */
export function settingsOf(puzzle: Puzzle, flags: Flags): Fields | undefined {
  const given = puzzle.fields.filter((field) => isSetting(field) && field.name in flags);
  if (given.length === 0) return undefined;
  const settings = Object.fromEntries(given.map(({ name }) => [name, String(flags[name])]));
  const example = puzzle.examples.at(0);
  if (example) puzzle.parse({ ...example.fields, ...settings });
  return settings;
}

/** The case that a command's arguments give. */
export function positionOf(puzzle: Puzzle, words: readonly string[], flags: Flags): unknown {
  const fields = { ...settingsOf(puzzle, flags), ...fieldsInOrder(puzzle, words) };
  return puzzle.parse(fields, { strict: flags.strict });
}

export function wasAborted(result: Result<unknown>): boolean {
  return result.status === 'stopped' && result.reason === 'aborted';
}

/** `>=2`, or `2..3`. */
export function formatBounds(lowerBound: number, upperBound: number | undefined): string {
  return upperBound === undefined ? `>=${lowerBound}` : `${lowerBound}..${upperBound}`;
}

/** All that is known of a search that had to be ended from outside. */
export function cutShort(
  reason: 'aborted' | 'timeLimit' | 'maxStates',
  lowerBound = 0,
): Result<never> {
  const stats = { expanded: 0, generated: 0, stored: 0, elapsedMs: 0 };
  return { status: 'stopped', reason, lowerBound, stats };
}

/** Typed arrays lie outside the heap, so V8 reports a lack of room for one as a plain error. */
export function solveWithinMemory(
  puzzle: Puzzle,
  position: unknown,
  options: SolveOptions,
): Result<unknown> {
  try {
    return puzzle.solve(position, options);
  } catch (error) {
    if (error instanceof RangeError && error.message.includes('allocation failed'))
      return cutShort('maxStates');
    throw error;
  }
}
