/** Nodes that wait to be expanded: the lowest priority first, and of equals the one that came first. */
export interface Frontier {
  push(priority: number, node: number, cost: number): void;
  /** Calls `visit` for each node in turn, those pushed meanwhile included, until it returns true. */
  drain(visit: (node: number, cost: number, priority: number) => boolean): void;
}

interface Bucket {
  priority: number;
  /** A node, its cost, the next node, and so on. */
  entries: number[];
  taken: number;
}

/** Few priorities wait at once, and a new one is usually the highest, so a sorted list of them does. */
export function createFrontier(): Frontier {
  const buckets: Bucket[] = [];
  return {
    push(priority, node, cost) {
      let at = buckets.length - 1;
      while (at >= 0 && buckets[at].priority > priority) at--;
      if (at >= 0 && buckets[at].priority === priority) buckets[at].entries.push(node, cost);
      else {
        const bucket = { priority, entries: [node, cost], taken: 0 };
        for (let last = buckets.length; last > at + 1; last--) buckets[last] = buckets[last - 1];
        buckets[at + 1] = bucket;
      }
    },
    drain(visit) {
      while (buckets.length > 0) {
        const bucket = buckets[0];
        const { entries, priority, taken } = bucket;
        bucket.taken += 2;
        if (bucket.taken === entries.length) buckets.shift();
        if (visit(entries[taken], entries[taken + 1], priority)) return;
      }
    },
  };
}
