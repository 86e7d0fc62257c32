import { OPPOSITE_ORDERS } from '../mistakes/catalogue';
import type { Variation } from '../mistakes/variation';
import type { Candidate } from '../search/candidate';
import { capped } from '../study/meter';
import type { Study } from '../study/study';

/** Starts the goal of exposing a variation. */
export const EXPOSES = 'exposes: ';
/** A variation that has been exposed this often is easy to expose, and is not tried any more. */
const ENOUGH = 24;
/** A wrong search may stray far beyond the states of the right one, but not further than this. */
const LEEWAY = 500;

type Exposures = Required<Pick<Candidate<unknown>, 'goals' | 'scores'>>;

export interface Exposer {
  /**
   * Tries the variations on a case. Each that fails is a goal. Each that can find only some of the
   * best solutions is a score, which leads the search towards a case where it finds none.
   */
  expose(study: Study, variations: readonly Variation[]): Exposures;
  /** Whether the goal or score is that of a variation which has been exposed often enough. */
  isSettled(name: string): boolean;
}

/** A solution has an order of its own, which a case that fails in both is likeliest to catch. */
const namesOf = ({ explanation }: Variation): Record<'once' | 'always' | 'nearly', string> => ({
  once: EXPOSES + explanation,
  always: `${EXPOSES}in either order: ${explanation}`,
  nearly: `nearly ${EXPOSES}${explanation}`,
});

export function createExposer(): Exposer {
  const exposed = new Map<Variation, number>();
  const settled = new Set<string>();
  function expose(study: Study, variations: readonly Variation[]): Exposures {
    const goals: string[] = [];
    const scores: Record<string, number> = {};
    for (const variation of variations) {
      const { isOrdered, isExhaustive, share } = variation;
      const times = exposed.get(variation) ?? 0;
      if (times >= ENOUGH || (isExhaustive && study.work > LEEWAY / 4)) continue;
      const left = share?.(study) ?? 0;
      if (times === 0 && left > 0 && left < 1) scores[namesOf(variation).nearly] = -left;
      if (left > 0) continue;
      const failures = OPPOSITE_ORDERS.slice(0, isOrdered ? 2 : 1).map((order) => {
        const most = LEEWAY + study.work / 2;
        const answer = capped(study.meter, most, () => variation.answer(study, order));
        return answer !== undefined && answer !== study.answer;
      });
      if (!failures.includes(true)) continue;
      const { once, always, nearly } = namesOf(variation);
      goals.push(once);
      if (failures.includes(false)) continue;
      if (isOrdered) goals.push(always);
      exposed.set(variation, times + 1);
      for (const name of times + 1 < ENOUGH ? [nearly] : [once, always]) settled.add(name);
    }
    return { goals, scores };
  }
  return { expose, isSettled: (name) => settled.has(name) };
}
