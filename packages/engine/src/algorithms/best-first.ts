/**
 * Best-first search: `dijkstra`, and with a heuristic `astar`. It always expands the waiting path
 * with the least estimate, and ends when no waiting path can beat the best solution.
 *
 * Preconditions: `apply` makes new states, no cost is negative, and the heuristic is never too high.
 * It need not be consistent: a node that is reached more cheaply waits again, even if it was expanded.
 *
 * ```js
 * import { search } from '@puzzles/engine';
 *
 * const roads = { A: { B: 1, C: 5 }, B: { C: 2 }, C: {} };
 * const trip = {
 *   start: 'A',
 *   successors: (town) => Object.entries(roads[town]),
 *   isGoal: (town) => town === 'C',
 * };
 * console.log(search(trip, { algorithm: 'dijkstra' }).moves); // => [ 'B', 'C' ]
 * ```
 */
import type { Rules, Space } from '../forms/space';
import type { Solution } from '../result';
import { applyMove, costOf, heuristicOf, isGoal, keyOf, observed } from '../run/callbacks';
import { MoveCursor } from '../run/move-cursor';
import { retrace } from '../run/retrace';
import type { Run, Walk } from '../run/run';
import type { Frontier } from '../store/frontier';
import { grown } from '../store/grown';
import { NONE, type NodeIds } from '../store/ids';
import { Trails } from '../store/trails';

export interface BestFirstSetup {
  /** `astar` uses the heuristic, and `dijkstra` does not. `survey` also walks past goals and keeps every state. */
  mode: 'astar' | 'dijkstra' | 'survey';
  ids: NodeIds;
  frontier: Frontier;
}

export class BestFirst<S, M> {
  readonly trails = new Trails();
  /** By trail: the state at its end. Except in a survey, it is let go once it is expanded. */
  readonly states: (S | undefined)[] = [];
  /** By node: the least cost known, and the heuristic there, which is asked only once. */
  private costs = new Float64Array(8);
  private bounds = new Float64Array(8);
  private nodeCount = 0;
  private readonly rules: Rules<S, M>;
  private readonly ids: NodeIds;
  private readonly frontier: Frontier;
  private readonly isInformed: boolean;
  private readonly isSurvey: boolean;

  constructor(
    private readonly space: Space<S, M>,
    private readonly run: Run<S, M>,
    { mode, ids, frontier }: BestFirstSetup,
  ) {
    this.rules = space.rules;
    this.ids = ids;
    this.frontier = frontier;
    this.isInformed = mode === 'astar';
    this.isSurvey = mode === 'survey';
  }

  *walk(): Walk {
    const { rules, run, frontier } = this;
    const { meter } = run;
    for (const [index, start] of this.space.starts.entries()) {
      if (index > 0 && meter.tick()) yield 'poll';
      if (!this.addStart(start)) return 'maxStates';
    }

    const cursor = new MoveCursor<M>();
    try {
      for (let least; (least = frontier.leastEstimate()) < run.bestCost;) {
        run.reached(least);
        const trail = frontier.pop();
        const state = this.takeState(trail);
        if (this.isOutdone(trail)) continue;
        if (meter.tick()) yield 'poll';
        if (meter.expanded >= run.expandUntil) yield 'expand';
        meter.expanded++;
        if (run.observer !== undefined) this.reportExpansion(trail, state);

        cursor.open(rules.moves(state));
        while (cursor.next()) {
          if (meter.tick()) yield 'poll';
          if (!this.tryMove(trail, state, cursor.move)) return 'maxStates';
        }
      }
      return undefined;
    } finally {
      cursor.close();
    }
  }

  /** The moves along `trail`. */
  solutionAlong(trail: number): Solution<M> {
    const path = this.trails
      .steps(trail)
      .map(({ node, cost }) => ({ cost, hasKey: this.ids.hasKey.bind(this.ids, node) }));
    return retrace(this.space, path);
  }

  /** Returns false if there is no room for it. */
  private addStart(state: S): boolean {
    const node = this.ids.intern(keyOf(this.rules, state), NONE);
    if (node < this.nodeCount) return true;
    if (!this.addNode(state)) return false;
    this.reach(NONE, node, state, 0, this.bounds[node]);
    return true;
  }

  /** Plays `move` at the end of `trail`, and keeps the longer path if it may be of use. Returns false if there is no room for it. */
  private tryMove(trail: number, from: S, move: M): boolean {
    const { rules, run, trails } = this;
    const moveCost = costOf(rules, from, move);
    if (moveCost === Infinity) return true;
    run.meter.generated++;
    const cost = run.sum(trails.cost(trail), moveCost);
    const state = applyMove(rules, from, move);
    const node = this.ids.intern(keyOf(rules, state), trails.previousNode(trail));
    if (node === this.nodeCount && !this.addNode(state)) return false;

    if (cost >= this.costs[node]) {
      if (run.observer !== undefined) this.report('memoHit', trail, move, node, state, cost);
      return true;
    }
    const estimate = this.isInformed ? run.sum(cost, this.bounds[node]) : cost;
    const isTooDeep = trails.length(trail) >= run.meter.maxDepth;
    if (isTooDeep) run.cut(estimate);
    const isKept = !isTooDeep && estimate < run.bestCost;
    if (run.observer !== undefined)
      this.report(isKept ? 'generate' : 'prune', trail, move, node, state, cost);
    if (isKept) this.reach(trail, node, state, cost, estimate);
    return true;
  }

  private addNode(state: S): boolean {
    const node = this.nodeCount++;
    if (!this.run.meter.hold(node + 1)) return false;
    if (node === this.costs.length) {
      this.costs = grown(this.costs);
      this.bounds = grown(this.bounds);
    }
    this.costs[node] = Infinity;
    if (this.isInformed) this.bounds[node] = heuristicOf(this.rules, state);
    return true;
  }

  /** Notes the cheapest path to `node` so far. It is a solution, or else it waits on the frontier. */
  private reach(before: number, node: number, state: S, cost: number, estimate: number): void {
    const trail = this.trails.extend(before, node, cost);
    this.costs[node] = cost;
    this.states.push(state);
    if (!this.isSurvey && isGoal(this.rules, state)) this.keepSolution(trail, cost);
    else this.frontier.push(trail, estimate, cost);
  }

  private keepSolution(trail: number, cost: number): void {
    this.run.found(cost, () => this.solutionAlong(trail));
  }

  private takeState(trail: number): S {
    const state = this.states[trail] as S;
    if (!this.isSurvey) this.states[trail] = undefined;
    return state;
  }

  /** Whether a cheaper path to the same node was found while `trail` waited. */
  private isOutdone(trail: number): boolean {
    return this.trails.cost(trail) > this.costs[this.trails.lastNode(trail)];
  }

  private reportExpansion(trail: number, state: S): void {
    const { rules, run, trails } = this;
    run.observer?.({
      type: 'expand',
      id: trails.lastNode(trail),
      ...observed(rules, state, trails.cost(trail)),
    });
  }

  private report(
    type: 'generate' | 'memoHit' | 'prune',
    trail: number,
    move: M,
    id: number,
    state: S,
    cost: number,
  ): void {
    const { observer, bestCost } = this.run;
    const arrival = {
      parent: this.trails.lastNode(trail),
      move,
      ...observed(this.rules, state, cost),
    };
    if (type === 'generate') observer?.({ type, id, ...arrival });
    else if (type === 'memoHit') observer?.({ type, ...arrival });
    else observer?.({ type, ...arrival, estimate: cost + this.bounds[id], bestCost });
  }
}
