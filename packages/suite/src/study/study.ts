import type { AnyProblem } from '@puzzles/engine';
import { stateGraph, type StateGraph } from '@puzzles/engine/solver';
import { bestPathsOf, countPaths, leastOver, type BestPaths } from './best-paths';
import { capped, metered, type Meter } from './meter';
import type { Part } from './parts';
import { walk } from './walk';

/** A case that has been solved, with all that it takes to try mistakes on it. */
export interface Study {
  position: object;
  graph: StateGraph;
  answer: number;
  /** How many states the search visited. */
  visited: number;
  /** Whether costs can mislead: a best solution has one other than 1, or a dearer move competes with it. */
  hasCosts: boolean;
  best: BestPaths;
  /** How many best solutions there are. */
  solutions: number;
  meter: Meter;
  /** How much of the meter's work it took. */
  work: number;
}

/** Solves a case, unless that takes more work than `most`. */
export function studyOf(
  position: object,
  problem: AnyProblem<unknown>,
  meter: Meter,
  most: number,
): Study | undefined {
  const before = meter.work;
  const graph = metered(stateGraph(problem), meter);
  const { heuristic } = graph;
  const priority = heuristic && ((node: number, cost: number) => cost + heuristic(node));
  const found = capped(meter, most, () => walk(graph, { priority }, true));
  if (!found) return undefined;
  const work = meter.work - before;
  const best = bestPathsOf(graph, found);
  return {
    position,
    graph,
    answer: found.answer,
    visited: found.visited.length,
    hasCosts: best.steps.some(({ edge }) => edge.cost !== 1 || found.dearest > 1),
    best,
    solutions: countPaths(best),
    meter,
    work,
  };
}

/** A number in the state, by node. With `sign` -1 it is negated, so that its lows become highs. */
export const readerOf =
  ({ graph }: Study, { read }: Part, sign = 1): ((node: number) => number) =>
  (node) =>
    sign * Number(read(graph.states[node]));

/** The height that every best solution reaches. */
export const peakOf = ({ best }: Study, heightOf: (node: number) => number): number =>
  leastOver(best, heightOf, (peak, { to }) => Math.max(peak, heightOf(to)));

/** The height of the start or of the goal, whichever is greater. */
export const endOf = ({ best }: Study, heightOf: (node: number) => number): number =>
  Math.max(heightOf(best.nodes[best.starts[0]]), heightOf(best.nodes[best.goals[0]]));
