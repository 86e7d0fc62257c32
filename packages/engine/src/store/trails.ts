import { grown } from './grown';
import { NONE } from './ids';

/**
 * Paths that share their beginnings. A *trail* is the id of one: a node, and the trail before it. A
 * path never changes, so it keeps its cost and length when one of its nodes is reached more cheaply.
 */
export class Trails {
  size = 0;
  private nodes = new Int32Array(8);
  private before = new Int32Array(8);
  private lengths = new Int32Array(8);
  private costs = new Float64Array(8);

  /** The path that goes on from `trail`, or from `NONE`, to `node`, and costs `cost` in all. */
  extend(trail: number, node: number, cost: number): number {
    const id = this.size++;
    if (id === this.nodes.length) this.grow();
    this.nodes[id] = node;
    this.before[id] = trail;
    this.lengths[id] = trail === NONE ? 0 : this.lengths[trail] + 1;
    this.costs[id] = cost;
    return id;
  }

  lastNode(trail: number): number {
    return this.nodes[trail];
  }

  /** The node before the last, or `NONE`. */
  previousNode(trail: number): number {
    const before = this.before[trail];
    return before === NONE ? NONE : this.nodes[before];
  }

  length(trail: number): number {
    return this.lengths[trail];
  }

  cost(trail: number): number {
    return this.costs[trail];
  }

  /** The nodes from the start, each with the cost up to it. */
  steps(trail: number): { node: number; cost: number }[] {
    const steps = [];
    for (let at = trail; at !== NONE; at = this.before[at]) {
      steps.push({ node: this.nodes[at], cost: this.costs[at] });
    }
    return steps.reverse();
  }

  private grow(): void {
    this.nodes = grown(this.nodes);
    this.before = grown(this.before);
    this.lengths = grown(this.lengths);
    this.costs = grown(this.costs);
  }
}
