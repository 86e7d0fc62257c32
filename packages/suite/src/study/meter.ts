import type { StateEdge, StateGraph } from '@puzzles/engine/solver';

/**
 * Counts *work*, whose unit is one move of a problem with small states. Work stands in for time, so
 * that a search stops at the same point on every machine.
 */
export interface Meter {
  work: number;
  /** The reading at which `capped` gives up. */
  limit: number;
}

/** Going over a move that is already known is this much cheaper than asking the problem. */
export const REVISIT = 1 / 8;
/** A state with this many characters in its JSON doubles the price of a move. */
const BULKY = 60;

const TOO_HEAVY = new RangeError('the case is too heavy');

export const createMeter = (): Meter => ({ work: 0, limit: Infinity });

/** Ends the enclosing `capped`. */
export function giveUp(): never {
  throw TOO_HEAVY;
}

/** What `task` gives, or undefined if it needs more work than `most`. */
export function capped<T>(meter: Meter, most: number, task: () => T): T | undefined {
  meter.limit = meter.work + most;
  try {
    return task();
  } catch (error) {
    if (error === TOO_HEAVY) return undefined;
    throw error;
  } finally {
    meter.limit = Infinity;
  }
}

/** A value as JSON, even if it holds a bigint. */
export function textOf(value: unknown): string {
  try {
    return JSON.stringify(value ?? null);
  } catch {
    return JSON.stringify(value, (_, part: unknown) =>
      typeof part === 'bigint' ? `${part}` : part,
    );
  }
}

/** The same graph, whose moves go on the meter. */
export function metered(graph: StateGraph, meter: Meter): StateGraph {
  const price = 1 + textOf(graph.states.at(0)).length / BULKY;
  const isKnown: boolean[] = [];
  return {
    ...graph,
    edges(node): readonly StateEdge[] {
      if (meter.work > meter.limit) giveUp();
      const edges = graph.edges(node);
      while (isKnown.length <= node) isKnown.push(false);
      meter.work += (edges.length + 1) * (isKnown[node] ? REVISIT : price);
      isKnown[node] = true;
      return edges;
    },
  };
}
