/** The goals and scores of a case that come from trying the mistakes on it. */
import { OPPOSITE_ORDERS } from '../mistakes/catalogue';
import type { Variation } from '../mistakes/variation';
import { capped } from '../study/meter';
import type { Study } from '../study/study';
import type { Traits } from './traits';

/** Starts the goal of exposing a variation. */
export const EXPOSES = 'exposes: ';
/** A variation that has been exposed this often is easy to expose, and is not tried any more. */
const ENOUGH = 12;
/** A wrong search may stray beyond the states of the right one, but not by much more work than this. */
const LEEWAY = 500;

export interface Exposer {
  /**
   * Each variation that fails is a goal. One that has never failed, but can find only some of the best
   * solutions, is a score: a small change may take the rest from it.
   */
  expose(study: Study, variations: readonly Variation[], sizeClass: string): Traits;
  /** Whether the goal or score is that of a variation which needs no further search. */
  isSettled(name: string): boolean;
}

/** In how many of two opposite orders of the moves a variation fails. */
function countFailures(study: Study, variation: Variation): number {
  const fails = (order?: (typeof OPPOSITE_ORDERS)[number]): boolean => {
    const answer = capped(study.meter, LEEWAY + study.work / 2, () =>
      variation.answer(study, order),
    );
    return answer !== undefined && answer !== study.answer;
  };
  return variation.isOrdered ? OPPOSITE_ORDERS.filter(fails).length : 2 * Number(fails());
}

export function createExposer(): Exposer {
  const exposed = new Map<Variation, number>();
  const timesOf = (variation: Variation): number => exposed.get(variation) ?? 0;
  const settling = new Map<string, () => boolean>();

  function named(name: string, variation: Variation, enough: number): string {
    if (!settling.has(name)) settling.set(name, () => timesOf(variation) >= enough);
    return name;
  }

  function expose(study: Study, variations: readonly Variation[], sizeClass: string): Traits {
    const { goals, scores }: Traits = { goals: [], scores: {} };
    for (const variation of variations) {
      const { explanation, isOrdered, isExhaustive } = variation;
      const times = timesOf(variation);
      if (times >= ENOUGH || (isExhaustive && study.work > LEEWAY / 4)) continue;
      const share = variation.share?.(study);
      // A still smaller share would only reward cases with very many solutions.
      if (share && share < 1 && times === 0)
        scores[named(`nearly, ${sizeClass}: ${explanation}`, variation, 1)] = -Math.max(share, 0.5);
      const failures =
        share === undefined ? countFailures(study, variation) : 2 * Number(share === 0);
      if (failures === 0) continue;
      goals.push(named(EXPOSES + explanation, variation, ENOUGH));
      // A solution has an order of its own, which a case that fails in both is likeliest to catch.
      if (isOrdered && failures === 2)
        goals.push(named(`${EXPOSES}in either order: ${explanation}`, variation, ENOUGH));
      exposed.set(variation, times + (failures === 2 ? 1 : 1 / 4));
    }
    return { goals, scores };
  }
  return { expose, isSettled: (name) => settling.get(name)?.() ?? false };
}
