import type { Outcome, Solution } from '@puzzles/engine';
import { roundCost } from './cost';

/** The best solution that a search found, proved or not. */
export function bestOf<M>(outcome: Outcome<M> | undefined): Solution<M> | undefined {
  if (outcome?.status === 'solved') return outcome;
  return outcome?.status === 'stopped' ? outcome.best : undefined;
}

/** The least and the most that the minimum can be. `Infinity` stands for no solution. */
export interface Bounds {
  least: number;
  most: number;
}

/** What a search proved, together with a solution from elsewhere that cost `played`, if any. */
export function boundsOf(outcome: Outcome<unknown>, played = Infinity): Bounds {
  const found = bestOf(outcome)?.cost ?? Infinity;
  const least = outcome.status === 'stopped' ? outcome.lowerBound : found;
  return { least: roundCost(least), most: roundCost(Math.min(found, played)) };
}

/** How a win compares with the minimum. It is `open` while the minimum is not proved. */
export interface Win extends Bounds {
  rank: 'perfect' | 'longer' | 'open';
}

/** Holds a win that cost `played` against a search of its start. */
export function rankWin(optimum: Outcome<unknown>, played: number): Win {
  const { least, most } = boundsOf(optimum, played);
  if (least < most) return { rank: 'open', least, most };
  return { rank: roundCost(played) === least ? 'perfect' : 'longer', least, most };
}
