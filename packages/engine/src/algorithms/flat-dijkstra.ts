/**
 * Fills the table of a pattern database. This is Dijkstra's algorithm cut down to what the table
 * needs: it keeps no paths, and holds a state only while it waits. A *level* is the waiting states
 * that have the same cost.
 */
import { InputError } from '../errors';
import type { Space } from '../forms/space';
import { applyMove, costOf, keyOf } from '../run/callbacks';
import { drive } from '../run/driver';
import type { Meter } from '../run/meter';
import { MoveCursor } from '../run/move-cursor';
import { overflowError, Run, type Walk } from '../run/run';
import { CostTable } from '../store/cost-table';
import { Heap } from '../store/heap';
import { inRange } from '../store/range-table';

/** The least cost from a start to every key. Throws a `LimitError` if a limit stops it. */
export function fillCostTable<S, M>(space: Space<S, M>, keyRange: number, meter: Meter): CostTable {
  if (meter.maxDepth < Infinity) {
    throw new InputError('a flat table keeps no paths, so it cannot honour maxDepth', 'maxDepth');
  }
  const { rules } = space;
  const run = new Run<S, M>(meter);
  const table = new CostTable(keyRange);
  const levels = new Map<number, S[]>();
  const levelCosts = new Heap();
  const cursor = new MoveCursor<M>();
  let waiting = 0;

  const indexOf = (state: S): number => inRange(keyOf(rules, state), keyRange);

  function reach(state: S, cost: number): void {
    const index = indexOf(state);
    if (table.isLower(index, cost)) wait(state, index, cost);
  }

  function wait(state: S, index: number, cost: number): void {
    if (cost === Infinity) throw overflowError();
    table.set(index, cost);
    waiting++;
    const level = levels.get(cost);
    if (level !== undefined) return void level.push(state);
    levels.set(cost, [state]);
    levelCosts.push(0, cost, 0);
  }

  /** Tries the moves that the cursor has left. Returns false if it must pause for a poll first. */
  function tryMoves(state: S, cost: number): boolean {
    while (cursor.next()) {
      const moveCost = costOf(rules, state, cursor.move);
      if (moveCost !== Infinity) {
        meter.generated++;
        reach(applyMove(rules, state, cursor.move), cost + moveCost);
      }
      if (meter.tick()) return false;
    }
    return true;
  }

  function* expandLevel(level: S[], cost: number): Walk {
    // A move that costs nothing adds to this very level, and the loop goes on to those states too.
    for (let index = 0; index < level.length; index++) {
      const state = level[index];
      if (table.get(indexOf(state)) !== cost) continue;
      if (meter.tick()) yield 'poll';
      if (meter.expanded >= run.expandUntil) yield 'expand';
      meter.expanded++;
      cursor.open(rules.moves(state));
      while (!tryMoves(state, cost) && meter.hold(waiting)) yield 'poll';
      if (!meter.hold(waiting)) return 'maxStates';
    }
    return undefined;
  }

  function* walk(): Walk {
    for (const start of space.starts) reach(start, 0);
    try {
      for (let cost; (cost = levelCosts.leastEstimate()) < Infinity; levelCosts.pop()) {
        const level = levels.get(cost) as S[];
        run.reached(cost);
        if (yield* expandLevel(level, cost)) return 'maxStates';
        levels.delete(cost);
        waiting -= level.length;
      }
      return undefined;
    } finally {
      cursor.close();
    }
  }

  const reason = drive(run, walk());
  if (reason) throw run.limitError(reason);
  return table;
}
