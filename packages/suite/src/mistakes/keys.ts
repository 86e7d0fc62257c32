/** Visited sets that take different states for the same. */
import { countOf, hashed, type Part } from '../study/parts';
import { walk } from '../study/walk';
import type { Variation } from './variation';

function keyedBy(kept: readonly Part['read'][], fault: string): Variation {
  return {
    mistake: 'key-leaves-out',
    explanation:
      `A key that ${fault} takes a state on the way for one that has been visited, ` +
      'so the search drops it.',
    isOrdered: true,
    answer({ graph, answer }, order) {
      function keyOf(node: number): number {
        let key = 0;
        for (const read of kept) key = hashed(key, read(graph.states[node]));
        return key;
      }
      return answer <= 0 ? answer : walk(graph, { keyOf, order }).answer;
    },
  };
}

/** Keys without one part, without two neighbours such as a row and a column, or with a part's count. */
export function keyVariations(parts: readonly Part[]): Variation[] {
  const without = (...lost: Part[]): Part['read'][] =>
    parts.filter((part) => !lost.includes(part)).map(({ read }) => read);
  return parts.flatMap((part, index) => {
    const { name, read } = part;
    const next = parts.at(index + 1);
    return [
      keyedBy(
        [...without(part), (state) => countOf(read(state))],
        `only counts what ${name} holds`,
      ),
      ...(parts.length > 1 ? [keyedBy(without(part), `leaves out ${name}`)] : []),
      ...(next && parts.length > 2
        ? [keyedBy(without(part, next), `leaves out ${name} and ${next.name}`)]
        : []),
    ];
  });
}
