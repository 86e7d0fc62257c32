import { grown } from './grown';
import { NO_PARENT } from './tree';

/**
 * Paths that share their beginnings, each a node and the path before it. A path never changes, so
 * it keeps its cost and length when one of its nodes is later reached in a better way.
 */
export class Trails {
  private size = 0;
  private nodes = new Int32Array(8);
  private before = new Int32Array(8);
  private lengths = new Int32Array(8);
  private lastCosts = new Float64Array(8);

  /** The path that goes on from `trail`, or from `NO_PARENT`, to `node` by a move of that cost. */
  extend(trail: number, node: number, cost: number): number {
    const id = this.size++;
    if (id === this.nodes.length) {
      this.nodes = grown(this.nodes);
      this.before = grown(this.before);
      this.lengths = grown(this.lengths);
      this.lastCosts = grown(this.lastCosts);
    }
    this.nodes[id] = node;
    this.before[id] = trail;
    this.lengths[id] = trail === NO_PARENT ? 0 : this.lengths[trail] + 1;
    this.lastCosts[id] = cost;
    return id;
  }

  lastNode(trail: number): number {
    return this.nodes[trail];
  }

  length(trail: number): number {
    return this.lengths[trail];
  }

  /** The nodes from the start, each with the cost of the move into it. */
  steps(trail: number): { node: number; cost: number }[] {
    const steps = [];
    for (let at = trail; at !== NO_PARENT; at = this.before[at]) {
      steps.push({ node: this.nodes[at], cost: this.lastCosts[at] });
    }
    return steps.reverse();
  }
}
