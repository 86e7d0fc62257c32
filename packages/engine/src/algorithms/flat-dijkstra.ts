/**
 * Dijkstra's algorithm for keys in a declared range. All that it knows is in arrays indexed by key, and
 * it holds a state only while that waits. It runs `dijkstra` where it can, and fills pattern databases.
 *
 * Preconditions: those of best-first search, and a `keyRange`. It does not count a path's moves, so it
 * cannot honour `maxDepth`, and it has no node ids for an observer.
 *
 * ```js
 * import { search } from '@puzzles/engine';
 *
 * const dial = {
 *   start: 0,
 *   keyRange: 100,
 *   successors: (n) => [[(n + 1) % 100, 1], [(n + 30) % 100, 4]],
 *   isGoal: (n) => n === 21,
 * };
 * console.log(search(dial).cost); // => 17
 * ```
 */
import type { Rules, Space } from '../forms/space';
import { applyMove, costOf, isGoal, keyOf } from '../run/callbacks';
import { MoveCursor } from '../run/move-cursor';
import { retrace, type Waypoint } from '../run/retrace';
import type { Pause, Run, Walk } from '../run/run';
import { NONE } from '../store/ids';
import { Levels } from '../store/levels';
import { PathTable } from '../store/path-table';
import { inRange } from '../store/range-table';

interface Setup<S> {
  keyRange: number;
  table: {
    get(key: number): number;
    /** Keeps the path and returns true if it is the cheapest to `key` so far. */
    improve(key: number, cost: number, parent: number): boolean;
    /** How many keys count against `maxStates`. Without it, the waiting states do. */
    readonly size?: number;
  };
  /** Told of each cheaper path to a goal. Without it, no state is a goal. */
  onGoal?: (key: number, cost: number) => void;
  /** May reorder the states of one cost before they are expanded. */
  arrange?: (level: S[]) => void;
}

export class FlatDijkstra<S, M> {
  private readonly rules: Rules<S, M>;
  private readonly levels = new Levels<S>();
  private waiting = 0;
  /** The state that is being expanded, its key, and its moves. */
  private state: S;
  private key = NONE;
  private readonly cursor = new MoveCursor<M>();

  constructor(
    private readonly space: Space<S, M>,
    private readonly run: Run<S, M>,
    private readonly setup: Setup<S>,
  ) {
    this.rules = space.rules;
    this.state = space.starts[0];
  }

  *walk(): Walk {
    const { run, levels } = this;
    for (const [index, start] of this.space.starts.entries()) {
      if (index > 0 && run.meter.tick()) yield 'poll';
      if (!this.reach(start, 0)) return 'maxStates';
    }
    try {
      for (let cost; (cost = levels.leastCost()) < run.bestCost;) {
        run.reached(cost);
        const level = levels.at(cost);
        this.setup.arrange?.(level);
        for (let event; (event = this.expandLevel(level, cost));) {
          if (event === 'maxStates') return event;
          yield event;
        }
        levels.dropLeast();
      }
      return undefined;
    } finally {
      this.cursor.close();
    }
  }

  /** Goes on where it last paused. A move that costs nothing adds to this very level. */
  private expandLevel(level: S[], cost: number): Pause | 'maxStates' | undefined {
    const { rules, run, cursor } = this;
    const { meter } = run;
    do {
      if (cursor.next()) {
        const moveCost = costOf(rules, this.state, cursor.move);
        if (moveCost === Infinity) continue;
        meter.generated++;
        const next = applyMove(rules, this.state, cursor.move);
        if (!this.reach(next, run.sum(cost, moveCost))) return 'maxStates';
      } else {
        if (level.length === 0 || cost >= run.bestCost) return undefined;
        if (meter.expanded >= run.expandUntil) return 'expand';
        this.waiting--;
        this.state = level.pop() as S;
        this.key = keyOf(rules, this.state) as number;
        // It may have been reached more cheaply while it waited.
        if (this.setup.table.get(this.key) < cost) continue;
        meter.expanded++;
        cursor.open(rules.moves(this.state));
      }
    } while (!meter.tick());
    return 'poll';
  }

  /** Notes a path to `state`, if it is the cheapest so far. Returns false if there is no room for it. */
  private reach(state: S, cost: number): boolean {
    const { rules, run } = this;
    const { table, keyRange, onGoal } = this.setup;
    const key = inRange(keyOf(rules, state), keyRange);
    if (cost >= run.bestCost || !table.improve(key, cost, this.key)) return true;
    if (!run.meter.hold(table.size ?? this.waiting + 1)) return false;
    if (onGoal !== undefined && isGoal(rules, state)) {
      onGoal(key, cost);
    } else {
      this.waiting++;
      this.levels.at(cost).push(state);
    }
    return true;
  }
}

/** The search for a cheapest way to a goal. */
export function flatDijkstra<S, M>(space: Space<S, M>, run: Run<S, M>, keyRange: number): Walk {
  const table = new PathTable(keyRange);
  const waypointAt = (key: number): Waypoint => ({
    cost: table.get(key),
    hasKey: (other) => other === key,
  });
  const onGoal = (goal: number, cost: number): void =>
    run.found(cost, () => retrace(space, table.pathTo(goal).map(waypointAt)));
  return new FlatDijkstra(space, run, { keyRange, table, onGoal }).walk();
}
