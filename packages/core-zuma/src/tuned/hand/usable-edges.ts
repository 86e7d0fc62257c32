import { haltOn } from '@puzzles/engine/solver';
import type { Meter } from '../instance';
import { NOTHING } from './forest';
import type { Labels } from './labels';
import { priceOf } from './prices';

/** What the rest of some whole tree leaves for a node's own, under each cap. */
type Leftover = readonly number[];

const covers = (more: Leftover, less: Leftover): boolean =>
  less.every((amount, cap) => amount <= more[cap]);

/**
 * The `id`s of the edges that lie in some tree which keeps to all the direct caps at once. It goes down from
 * the root, and keeps for each node the Pareto set of what may be left for it. The labels must be
 * complete, and their forest without a cycle.
 */
export function usableEdges(labels: Labels, meter: Meter): Int32Array {
  const { forest, sets, direct } = labels;
  const leftovers = new Map<number, Leftover[]>();
  leftovers.set(forest.root, [direct.map(({ limits }) => limits[forest.root])]);

  function leave(node: number, own: Leftover, sibling: number): void {
    if (node === NOTHING) return;
    const leftover = own.map((amount, cap) => amount - labels.total(sibling, cap));
    const known = leftovers.get(node) ?? [];
    haltOn(meter.spend(1 + (known.length >> 4)));
    if (known.some((other) => covers(other, leftover))) return;
    leftovers.set(node, [...known.filter((other) => !covers(leftover, other)), leftover]);
  }

  function isUsable(edge: number): boolean {
    const firsts = sets[forest.first[edge]] ?? [];
    const seconds = sets[forest.second[edge]] ?? [];
    const choice = forest.choices[forest.choice[edge]];
    let isUsed = false;
    for (const leftover of leftovers.get(forest.node[edge]) ?? []) {
      const forParts = leftover.map((amount, cap) => amount - priceOf(choice, direct[cap].prices));
      const fit = (a: number, b: number): boolean =>
        forParts.every((amount, cap) => labels.total(a, cap) + labels.total(b, cap) <= amount);
      haltOn(meter.expand((firsts.length * seconds.length) >> 4, leftovers.size));
      for (const a of firsts) {
        if (!seconds.some((b) => fit(a, b))) continue;
        leave(forest.second[edge], forParts, a);
        isUsed = true;
      }
      for (const b of seconds) {
        if (firsts.some((a) => fit(a, b))) leave(forest.first[edge], forParts, b);
      }
    }
    return isUsed;
  }

  const last = forest.id.length - 1;
  return forest.id.toReversed().filter((_, fromTop) => isUsable(last - fromTop));
}
