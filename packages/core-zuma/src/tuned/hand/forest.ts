/**
 * A *forest* holds many trees at once, sharing their common parts, as in parsing. A *node* is a
 * subproblem, and each of its *edges* is a choice with up to two other nodes as its parts. Nodes and
 * edges are numbers into flat arrays, because a forest is priced again and again.
 */
import type { Choice } from '../chart/tree';
import { priceOf, type Prices } from './prices';
import { groupIndex, type Amounts } from './usage';

/** The node of a part that is absent. It has no edges, and costs nothing. */
export const NOTHING = 0;
/** The price of a node with no tree. It is above every limit, and three of it fit in 32 bits. */
const UNREACHABLE = 1 << 28;

/** By edge. Those of a node stand together, after those of its parts, unless there is a cycle. */
export interface Edges {
  node: Int32Array;
  /** The nodes of its parts. */
  first: Int32Array;
  second: Int32Array;
  /** An index into the forest's `choices`. */
  choice: Int32Array;
  /** The number that it was built with, which stays when other edges are taken away. */
  id: Int32Array;
}

export interface Forest extends Edges {
  nodeCount: number;
  root: number;
  /** Whether a node can come to need itself, across a wedge. */
  hasCycle: boolean;
  choices: readonly Choice[];
}

/** The `kept` edges, side by side in memory. */
function gather(edges: Edges, kept: Int32Array): Edges {
  const [node, first, second, choice, id] = Array.from(
    { length: 5 },
    () => new Int32Array(kept.length),
  );
  for (let at = 0; at < kept.length; at++) {
    const edge = kept[at];
    node[at] = edges.node[edge];
    first[at] = edges.first[edge];
    second[at] = edges.second[edge];
    choice[at] = edges.choice[edge];
    id[at] = edges.id[edge];
  }
  return { node, first, second, choice, id };
}

/** For each node, the price of its cheapest tree, and the first edge of that tree. */
function inside(forest: Forest, own: Int32Array): { price: Int32Array; edge: Int32Array } {
  const { node, first, second, choice } = forest;
  const price = new Int32Array(forest.nodeCount).fill(UNREACHABLE);
  const cheapest = new Int32Array(forest.nodeCount);
  price[NOTHING] = 0;
  for (let isChanging = true; isChanging; isChanging &&= forest.hasCycle) {
    isChanging = false;
    for (let edge = 0; edge < node.length; edge++) {
      const total = own[choice[edge]] + price[first[edge]] + price[second[edge]];
      if (total >= price[node[edge]]) continue;
      price[node[edge]] = total;
      cheapest[node[edge]] = edge;
      isChanging = true;
    }
  }
  return { price, edge: cheapest };
}

const ownPrices = ({ choices }: Forest, prices: Prices): Int32Array =>
  Int32Array.from(choices, (choice) => priceOf(choice, prices));

/** What a cheapest tree uses, or undefined if every tree costs more than `limit`. */
export function cheapestUsage(forest: Forest, prices: Prices, limit: number): Amounts | undefined {
  const cheapest = inside(forest, ownPrices(forest, prices));
  if (cheapest.price[forest.root] > limit) return undefined;
  const usage = prices.each.map(() => 0);
  const stack = [forest.root];
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    if (node === NOTHING) continue;
    const edge = cheapest.edge[node];
    const { kind, color, balls } = forest.choices[forest.choice[edge]];
    usage[color] += balls;
    if (kind === 'close') usage[groupIndex(usage, color)]++;
    stack.push(forest.first[edge], forest.second[edge]);
  }
  return usage;
}

/** A forest that is cut down to a limit on the price. */
export interface Pruned {
  forest: Forest;
  /** For each node, the most that its own tree may cost, if the whole is to be within the limit. */
  limits: Int32Array;
}

/** Takes away edges that lie in no tree of at most `limit` (the inside-outside algorithm). */
export function prune(forest: Forest, prices: Prices, limit: number): Pruned {
  const { node, first, second, choice } = forest;
  const own = ownPrices(forest, prices);
  const { price } = inside(forest, own);
  const limits = new Int32Array(forest.nodeCount).fill(-1);
  limits[forest.root] = limit;
  const kept = new Int32Array(node.length);
  let start = node.length;
  for (let isChanging = true; isChanging; isChanging &&= forest.hasCycle) {
    isChanging = false;
    start = node.length;
    for (let edge = node.length - 1; edge >= 0; edge--) {
      const left = first[edge];
      const right = second[edge];
      const slack = limits[node[edge]] - own[choice[edge]] - price[left] - price[right];
      if (slack < 0) continue;
      kept[--start] = edge;
      if (price[left] + slack > limits[left]) {
        limits[left] = price[left] + slack;
        isChanging = true;
      }
      if (price[right] + slack > limits[right]) {
        limits[right] = price[right] + slack;
        isChanging = true;
      }
    }
  }
  // A few spare edges cost less than moving all the others.
  const isWorthMoving = start > node.length >> 4;
  return {
    forest: isWorthMoving ? { ...forest, ...gather(forest, kept.subarray(start)) } : forest,
    limits,
  };
}
