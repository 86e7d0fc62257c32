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
import { InputError } from '../errors';
import { checkedList } from '../forms/bad-values';
import type { Rules, Space } from '../forms/space';
import { applyMove, costOf, isGoal, keyOf } from '../run/callbacks';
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

/** An array of no more moves than this is tried in one go, with no look at the clock. */
const SHORT_LIST = 16;

export class FlatDijkstra<S, M> {
  private readonly rules: Rules<S, M>;
  private readonly levels = new Levels<S>();
  private waiting = 0;

  constructor(
    private readonly space: Space<S, M>,
    private readonly run: Run<S, M>,
    private readonly setup: Setup<S>,
  ) {
    this.rules = space.rules;
  }

  *walk(): Walk {
    const { run, levels } = this;
    for (const [index, start] of this.space.starts.entries()) {
      if (index > 0 && run.meter.tick()) yield 'poll';
      if (!this.reach(start, 0, NONE)) return 'maxStates';
    }
    for (let cost; (cost = levels.leastCost()) < run.bestCost;) {
      run.reached(cost);
      const level = levels.at(cost);
      this.setup.arrange?.(level);
      for (let event; (event = this.expandLevel(level, cost));) {
        if (event === 'poll' || event === 'expand') yield event;
        else if (event === 'maxStates' || (yield* event)) return 'maxStates';
      }
      levels.dropLeast();
    }
    return undefined;
  }

  /**
   * Expands states until the level is empty; a move that costs nothing adds to it. It returns early to
   * pause, or with a walk over a list of moves that needs pauses of its own.
   */
  private expandLevel(level: S[], cost: number): Pause | 'maxStates' | Walk | undefined {
    const { rules, run } = this;
    const { meter } = run;
    const { table } = this.setup;
    while (level.length > 0 && cost < run.bestCost) {
      if (meter.expanded >= run.expandUntil) return 'expand';
      this.waiting--;
      const state = level.pop() as S;
      const key = keyOf(rules, state) as number;
      // It may have been reached more cheaply while it waited.
      if (table.get(key) < cost) continue;
      meter.expanded++;
      const moves = rules.moves(state);
      if (!Array.isArray(moves) || moves.length > SHORT_LIST)
        return this.trySlowly(state, key, cost, moves);
      if (!this.tryMoves(state, key, cost, moves as M[])) return 'maxStates';
      if (meter.tickBy(1 + moves.length)) return 'poll';
    }
    return undefined;
  }

  private *trySlowly(state: S, key: number, cost: number, moves: Iterable<M>): Walk {
    const { meter } = this.run;
    if (meter.tick()) yield 'poll';
    for (const move of checkedList('moves', moves)) {
      if (!this.tryMoves(state, key, cost, [move])) return 'maxStates';
      if (meter.tick()) yield 'poll';
    }
    return undefined;
  }

  /** Returns false if there is no room for what they reach. */
  private tryMoves(state: S, key: number, cost: number, moves: readonly M[]): boolean {
    const { rules, run } = this;
    for (let index = 0; index < moves.length; index++) {
      const moveCost = costOf(rules, state, moves[index]);
      if (moveCost === Infinity) continue;
      run.meter.generated++;
      const next = applyMove(rules, state, moves[index]);
      if (!this.reach(next, run.sum(cost, moveCost), key)) return false;
    }
    return true;
  }

  /** Notes a path to `state`, if it is the cheapest so far. Returns false if there is no room for it. */
  private reach(state: S, cost: number, parent: number): boolean {
    const { rules, run } = this;
    const { table, keyRange, onGoal } = this.setup;
    const key = inRange(keyOf(rules, state), keyRange);
    if (cost >= run.bestCost || !table.improve(key, cost, parent)) return true;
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

/** The search for a cheapest way to a goal. At a key outside the range, `hashed` does it anew. */
export function* flatDijkstra<S, M>(
  space: Space<S, M>,
  run: Run<S, M>,
  keyRange: number,
  hashed: () => Walk,
): Walk {
  const table = new PathTable(keyRange);
  const waypointAt = (key: number): Waypoint => ({
    cost: table.get(key),
    hasKey: (other) => other === key,
  });
  const onGoal = (goal: number, cost: number): void =>
    run.found(cost, () => retrace(space, table.pathTo(goal).map(waypointAt)));
  try {
    return yield* new FlatDijkstra(space, run, { keyRange, table, onGoal }).walk();
  } catch (error) {
    if (error instanceof InputError && error.field === 'keyRange') return yield* hashed();
    throw error;
  }
}
