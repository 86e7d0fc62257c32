import { InputError } from '../errors';
import { valueText } from '../forms/value';
import type { MemoName } from '../options';
import type { Key } from '../problem';
import { grown } from '../store/grown';
import { isValue, type Identity, type KeyIds } from '../store/ids';
import { KeyTable } from '../store/key-table';
import { createKeyIds } from '../store/node-ids';
import type { MemoFactory } from './memo';

/** What a depth-first search asks of any memo. */
export interface Visits {
  /** Whether an earlier visit makes this one pointless. */
  covers(key: Identity, cost: number, pass: number): boolean;
  enter(key: Identity, cost: number, pass: number): void;
  /** The search has backed out of the state that it entered last. */
  leave(): void;
  size(): number;
}

/**
 * The rule that keeps every memo exact on graphs with cycles. A memo holds the cost of reaching a
 * state, never a verdict on what lies beyond it, so each state of a cheapest path is entered at its
 * least cost once in every pass.
 */
function outdoes(oldCost: number, oldPass: number, cost: number, pass: number): boolean {
  return oldCost < cost || (oldCost === cost && oldPass === pass);
}

class ExactVisits implements Visits {
  private costs = new Float64Array(8);
  private passes = new Int32Array(8);

  constructor(private readonly table: KeyIds = new KeyTable()) {}

  covers(key: Identity, cost: number, pass: number): boolean {
    const id = this.table.find(key);
    return id >= 0 && outdoes(this.costs[id], this.passes[id], cost, pass);
  }

  enter(key: Identity, cost: number, pass: number): void {
    const id = this.table.intern(key);
    if (id === this.costs.length) {
      this.costs = grown(this.costs);
      this.passes = grown(this.passes);
    }
    this.costs[id] = cost;
    this.passes[id] = pass;
  }

  leave(): void {
    // Visits outlast the path.
  }

  size(): number {
    return this.table.size;
  }
}

function pathVisits(): Visits {
  const path = new KeyTable();
  return {
    covers: (key) => path.find(key) >= 0,
    enter: (key) => void path.intern(key),
    leave: () => path.pop(),
    size: () => path.size,
  };
}

/** A memo that forgets needs the path check beside it, or a cycle could go on for ever. */
function withPathCheck(memo: Omit<Visits, 'leave'>): Visits {
  const path = pathVisits();
  return {
    covers: (key, cost, pass) => path.covers(key, cost, pass) || memo.covers(key, cost, pass),
    enter(key, cost, pass) {
      path.enter(key, cost, pass);
      memo.enter(key, cost, pass);
    },
    leave: () => path.leave(),
    size: () => memo.size(),
  };
}

/** Two generations: when the young one has filled its half, the old one is dropped. */
function boundedVisits(maxStates: number): Visits {
  let young = new ExactVisits();
  let old = new ExactVisits();
  return withPathCheck({
    covers: (key, cost, pass) => young.covers(key, cost, pass) || old.covers(key, cost, pass),
    enter(key, cost, pass) {
      if (young.size() >= Math.floor(maxStates / 2)) {
        if (maxStates > 1) old = young;
        young = new ExactVisits();
      }
      young.enter(key, cost, pass);
    },
    size: () => young.size() + old.size(),
  });
}

/** A state that is compared by value goes by its text, marked so that no string state spells it. */
function keyForUser(key: Identity): Key {
  return isValue(key) ? `\0${valueText(key)}` : key;
}

function customVisits(factory: MemoFactory, maxStates: number): Visits {
  const memo = factory({ maxStates });
  const { get, set, size } = Object(memo) as Record<string, unknown>;
  if (typeof get !== 'function' || typeof set !== 'function' || typeof size !== 'number') {
    throw new InputError(
      'a memo factory must return get, set and size, as () => new Map() does',
      'memo',
    );
  }
  return withPathCheck({
    covers(key, cost, pass) {
      const visit = memo.get(keyForUser(key));
      return visit !== undefined && outdoes(visit.cost, visit.pass, cost, pass);
    },
    enter: (key, cost, pass) => void memo.set(keyForUser(key), { cost, pass }),
    size: () => memo.size,
  });
}

/** The memo that the options name; nothing for `none`. */
export function createVisits(
  memo: MemoName | MemoFactory,
  maxStates: number,
  keyRange: number | undefined,
): Visits | undefined {
  switch (memo) {
    case 'none':
      return undefined;
    case 'path':
      return pathVisits();
    case 'exact':
      return new ExactVisits(createKeyIds(keyRange));
    case 'bounded':
      return boundedVisits(maxStates);
    default:
      return customVisits(memo, maxStates);
  }
}
