import { InputError } from '../errors';
import { checkedList } from '../forms/bad-values';
import type { Space } from '../forms/space';
import { applyMove, costOf, keyOf } from '../run/callbacks';
import { KeyTable } from '../store/key-table';
import { shown, snapshotOf } from './snapshot';

/** How many moves the check plays in all. */
const MAX_MOVES = 20_000;

const notReversible = (cause: string): InputError =>
  new InputError(
    `${cause}; a pattern database is built outwards from the goals, so write the moves backwards ` +
      'and set backwards: true',
    'backwards',
  );

/**
 * Throws if no move leaves the starts, or one near them has no opposite that is as cheap. A search
 * outwards from the goals would then measure the way from them, and not the way to them.
 */
export function checkReversible<S, M>(
  { rules, starts }: Space<S, M>,
  meter: { spend(): unknown },
): void {
  const ids = new KeyTable();
  const states: S[] = [];
  let movesLeft = MAX_MOVES;

  function idOf(state: S): number {
    const id = ids.intern(keyOf(rules, state));
    if (id === states.length) states.push(state);
    return id;
  }

  /** The least cost to each neighbour, or nothing if the check has used up its share. */
  function neighboursOf(state: S): Map<number, number> | undefined {
    const costs = new Map<number, number>();
    for (const move of checkedList('moves', rules.moves(state))) {
      if (movesLeft-- === 0 || meter.spend()) return undefined;
      const cost = costOf(rules, state, move);
      if (cost === Infinity) continue;
      const id = idOf(applyMove(rules, state, move));
      costs.set(id, Math.min(cost, costs.get(id) ?? Infinity));
    }
    return costs;
  }

  for (const start of starts.slice(0, MAX_MOVES)) idOf(start);
  const startCount = states.length;
  const neighbours: Map<number, number>[] = [];
  for (const state of states) {
    const costs = neighboursOf(state);
    if (!costs) break;
    neighbours.push(costs);
  }
  if (startCount > 0 && neighbours.length === startCount && states.length === startCount)
    throw notReversible('no move leads away from the goals');
  for (const [from, costs] of neighbours.entries()) {
    for (const [to, cost] of costs) {
      if (to >= neighbours.length || neighbours[to].get(from) === cost) continue;
      const [here, there] = [from, to].map((id) => shown(snapshotOf(states[id])));
      throw notReversible(
        `a move leads from ${here} to ${there} at cost ${cost}, and none leads back at that cost`,
      );
    }
  }
}
