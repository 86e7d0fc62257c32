/** Searches that leave out moves or starts. */
import type { StateEdge } from '@puzzles/engine/solver';
import { textOf } from '../study/meter';
import type { Part } from '../study/parts';
import { readerOf, type Study } from '../study/study';
import { restricted, type Restriction, type Variation } from './variation';

const texts = new WeakMap<object, string>();

/** Equal for equal moves. Most problems keep a list of their moves, so the texts are remembered. */
export function kindOf({ move }: StateEdge): string {
  if (typeof move !== 'object' || move === null) return String(move);
  const text = texts.get(move) ?? textOf(move);
  texts.set(move, text);
  return text;
}

export const withoutKind = (kind: string): Variation =>
  restricted('move-never-made', `Every best solution plays the move ${kind}.`, () => ({
    allows: (edge) => kindOf(edge) !== kind,
  }));

/** Searches that move a number of the state in one direction only. */
export const oneWayVariations = (part: Part): Variation[] =>
  [1, -1].map((sign) =>
    restricted(
      'move-never-made',
      `Every best solution has a move that ${sign > 0 ? 'lowers' : 'raises'} ${part.name}.`,
      (study) => {
        const heightOf = readerOf(study, part, sign);
        return { allows: ({ from, to }) => heightOf(to) >= heightOf(from) };
      },
    ),
  );

function greedily({ graph, hasCosts }: Study): Restriction {
  if (!graph.heuristic && !hasCosts) return {};
  const lookOf = ({ to, cost }: StateEdge): number => cost + (graph.heuristic?.(to) ?? 0);
  return {
    allows: (edge) => graph.edges(edge.from).every((other) => lookOf(other) >= lookOf(edge)),
  };
}

/** Only the starts that rank lowest. */
function startingAt(which: string, rankOf: (node: number, study: Study) => number): Variation {
  return restricted('some-starts-only', `No best solution begins at ${which}.`, (study) => {
    const { starts } = study.graph;
    if (starts.length < 2) return {};
    const lowest = starts.reduce((low, node) => Math.min(low, rankOf(node, study)), Infinity);
    return { mayStart: (node) => rankOf(node, study) === lowest };
  });
}

export const CHOOSY: readonly Variation[] = [
  restricted('greedy', 'Every best solution has a move that looks worse than another.', greedily),
  startingAt('the first start', (node) => node),
  startingAt('a start with the fewest moves', (node, { graph }) => graph.edges(node).length),
  startingAt('a start with the most moves', (node, { graph }) => -graph.edges(node).length),
];
