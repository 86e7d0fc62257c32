import { numbersOf, partsOf, type Part } from '../study/parts';
import type { Study } from '../study/study';
import { keyVariations } from './keys';
import { CHOOSY, kindOf, oneWayVariations, withoutKind } from './moves';
import { SEARCHES } from './searches';
import type { Variation } from './variation';

/** What a puzzle's states and moves are made of, as far as the cases so far have shown. */
export interface Anatomy {
  learn(study: Study): void;
  /** The numbers in a state. */
  numbers(): readonly Part[];
  /** The moves, if there are so few that each is a kind of its own, such as up or down. */
  kinds(): readonly string[];
  /** The variations that apply. Each stays the same object. */
  variations(): readonly Variation[];
}

const MOST_KINDS = 12;

export function createAnatomy(): Anatomy {
  let numbers: Part[] | undefined;
  const byState = [...SEARCHES, ...CHOOSY];
  const byKind = new Map<string, Variation>();
  const hasKinds = (): boolean => byKind.size <= MOST_KINDS;
  return {
    learn({ graph, best }) {
      if (best.steps.length === 0) return;
      if (!numbers) {
        const state = graph.states[best.steps[0].edge.to];
        numbers = numbersOf(state);
        byState.push(...keyVariations(partsOf(state)), ...numbers.flatMap(oneWayVariations));
      }
      for (const { edge } of best.steps) {
        if (!hasKinds()) break;
        const kind = kindOf(edge);
        if (!byKind.has(kind)) byKind.set(kind, withoutKind(kind));
      }
    },
    numbers: () => numbers ?? [],
    kinds: () => (hasKinds() ? [...byKind.keys()] : []),
    variations: () => (hasKinds() ? [...byState, ...byKind.values()] : byState),
  };
}
