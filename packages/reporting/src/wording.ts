import type { Stopped, StopReason } from '@puzzles/engine';
import { roundCost, type Measure } from './cost';

/** `12,345`, without `Intl`, whose data takes longer to load than most cases do to solve. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 move`, `1,200 moves`. */
export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `0.04 ms`, `2.5 ms`, `35 ms`, `1.2 s`, `10 s`. */
export function formatTime(ms: number): string {
  if (ms >= 999.5) return `${Number((ms / 1000).toFixed(1))} s`;
  return `${ms < 10 ? Number(ms.toFixed(ms < 1 ? 2 : 1)) : Math.round(ms)} ms`;
}

/** Why a search stopped, in a word or two. */
export const STOP_REASONS: Readonly<Record<StopReason, string>> = {
  timeLimit: 'time limit',
  maxNodes: 'node limit',
  maxDepth: 'depth limit',
  maxStates: 'too many states',
  aborted: 'cancelled',
};

/** `2 moves`, or `a cost of 2.5`. */
export function describeAmount(amount: number, measure: Measure = 'moves'): string {
  return measure === 'moves' ? plural(amount, 'move') : `a cost of ${roundCost(amount)}`;
}

/** `at least 2 moves`, `2 to 3 moves`, or `a cost of 2 to 3.5`. */
export function describeBounds(
  lowerBound: number,
  upperBound: number | undefined,
  measure: Measure = 'moves',
): string {
  if (upperBound === undefined) return `at least ${describeAmount(lowerBound, measure)}`;
  return measure === 'moves'
    ? `${formatCount(lowerBound)} to ${plural(upperBound, 'move')}`
    : `${describeAmount(lowerBound, measure)} to ${roundCost(upperBound)}`;
}

/** Why a search stopped, and all that it proved. */
export function describeStop(
  { reason, lowerBound, best }: Stopped<unknown>,
  measure?: Measure,
): string {
  const subject = best ? 'the minimum is' : 'a solution, if there is one, takes';
  return `stopped (${STOP_REASONS[reason]}): ${subject} ${describeBounds(lowerBound, best?.cost, measure)}`;
}
