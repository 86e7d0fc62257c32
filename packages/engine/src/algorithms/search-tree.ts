import type { Space } from '../forms/space';
import type { Solution } from '../result';
import { heuristicOf, keyOf } from '../run/callbacks';
import { retrace } from '../run/retrace';
import { grown } from '../store/grown';
import { NONE, type NodeIds } from '../store/ids';
import { Trails } from '../store/trails';

/** What a best-first search has found: its nodes, and as trails, the paths to them that it kept. */
export class SearchTree<S, M> extends Trails {
  nodeCount = 0;
  /** By node: the least cost known, and the heuristic there, which is asked only once. */
  private leastCosts = new Float64Array(8);
  private heuristics = new Float64Array(8);
  /** By trail: the state at its end, until it is taken. */
  private readonly states: (S | undefined)[] = [];

  /** @param isInformed Whether to use the problem's heuristic. */
  constructor(
    private readonly space: Space<S, M>,
    private readonly ids: NodeIds,
    readonly isInformed: boolean,
  ) {
    super();
  }

  /** The node of `state`, which is one move on from `trail`, or a start. It is made if it is new. */
  nodeOf(state: S, trail: number): number {
    const previous = trail === NONE ? NONE : this.previousNode(trail);
    const node = this.ids.intern(keyOf(this.space.rules, state), previous);
    if (node === this.nodeCount) this.addNode(state);
    return node;
  }

  /** `Infinity` until a path to `node` is added. */
  leastCost(node: number): number {
    return this.leastCosts[node];
  }

  heuristic(node: number): number {
    return this.isInformed ? this.heuristics[node] : 0;
  }

  /** Adds the cheapest path to `node` so far, which goes on from the trail `before`. Returns its trail. */
  add(before: number, node: number, state: S, cost: number): number {
    this.leastCosts[node] = cost;
    this.states.push(state);
    return this.extend(before, node, cost);
  }

  /** The state at the end of `trail`, which the tree then lets go. */
  takeState(trail: number): S {
    const state = this.states[trail] as S;
    this.states[trail] = undefined;
    return state;
  }

  /** Whether a cheaper path to the same node was added after `trail`. */
  isOutdone(trail: number): boolean {
    return this.cost(trail) > this.leastCosts[this.lastNode(trail)];
  }

  solutionAlong(trail: number): Solution<M> {
    const { ids } = this;
    const path = this.steps(trail).map(({ node, cost }) => ({
      cost,
      hasKey: ids.hasKey.bind(ids, node),
    }));
    return retrace(this.space, path);
  }

  private addNode(state: S): void {
    const node = this.nodeCount++;
    if (node === this.leastCosts.length) {
      this.leastCosts = grown(this.leastCosts);
      this.heuristics = grown(this.heuristics);
    }
    this.leastCosts[node] = Infinity;
    if (this.isInformed) this.heuristics[node] = heuristicOf(this.space.rules, state);
  }
}
