import type { Stopped, StopReason } from '@puzzles/engine';

/** `1 move`, `1,200 moves`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Groups thousands without `Intl`, whose data takes longer to load than most cases do to solve. */
export function grouped(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function duration(ms: number): string {
  if (ms < 1000) return `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
  return `${(ms / 1000).toFixed(2)} s`;
}

const CAUSES: Record<StopReason, string> = {
  timeLimit: 'at the time limit',
  maxNodes: 'at the limit on nodes',
  maxDepth: 'at the limit on depth',
  maxStates: 'at the limit on stored states',
  aborted: 'on an interrupt',
};

/** Why a search stopped, and all that it proved. */
export function describeStop({ reason, lowerBound, best }: Stopped<unknown>): string {
  const known = best
    ? `the minimum is at least ${lowerBound} and at most ${best.cost}`
    : `a solution, if there is one, takes at least ${counted(lowerBound, 'move')}`;
  return `stopped ${CAUSES[reason]}: ${known}`;
}
