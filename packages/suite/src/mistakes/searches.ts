/** Searches that are wrong whatever the puzzle. */
import { giveUp } from '../study/meter';
import type { Study } from '../study/study';
import { walk, type Flaw, type Order } from '../study/walk';
import type { Variation } from './variation';

/** Any engine's stack holds this many calls. */
const DEEPEST = 1500;

/** A depth-first search that never unmarks a state. It takes its first solution, or its best. */
function depthFirst({ graph }: Study, order: Order | undefined, takesFirst: boolean): number {
  const seen = new Set<number>();
  let best = Infinity;
  function visit(node: number, cost: number, depth: number): void {
    if (graph.isGoal[node]) best = Math.min(best, cost);
    if (graph.isGoal[node] || seen.has(node)) return;
    if (depth > DEEPEST) giveUp();
    seen.add(node);
    for (const edge of order?.(graph.edges(node)) ?? graph.edges(node)) {
      if (!takesFirst || best === Infinity) visit(edge.to, cost + edge.cost, depth + 1);
    }
  }
  for (const start of graph.starts) if (!takesFirst || best === Infinity) visit(start, 0, 0);
  return best < Infinity ? best : -1;
}

/** A recursion with a memo, in which an unfinished state counts as a dead end. */
function memoised({ graph }: Study, order: Order | undefined): number {
  const memo = new Map<number, number>();
  function rest(node: number, depth: number): number {
    const known = graph.isGoal[node] ? 0 : memo.get(node);
    if (known !== undefined) return known;
    if (depth > DEEPEST) giveUp();
    memo.set(node, Infinity);
    let least = Infinity;
    for (const { to, cost } of order?.(graph.edges(node)) ?? graph.edges(node)) {
      least = Math.min(least, cost + rest(to, depth + 1));
    }
    memo.set(node, least);
    return least;
  }
  const least = graph.starts.reduce((best, start) => Math.min(best, rest(start, 0)), Infinity);
  return least < Infinity ? least : -1;
}

const startsAtGoal = ({ graph }: Study): boolean => graph.starts.some((node) => graph.isGoal[node]);

/** A flaw in the order of the search, which matters only where moves differ in cost. */
const misordered = (mistake: Variation['mistake'], explanation: string, flaw: Flaw): Variation => ({
  mistake,
  explanation,
  isOrdered: true,
  answer: ({ graph, answer, hasCosts }, order) =>
    hasCosts ? walk(graph, { ...flaw, order }).answer : answer,
});

export const SEARCHES: readonly Variation[] = [
  {
    mistake: 'first-path',
    explanation: 'The first solution that a depth-first search comes to is not a best one.',
    isOrdered: true,
    isExhaustive: true,
    answer: (study, order) => (study.answer < 0 ? -1 : depthFirst(study, order, true)),
  },
  {
    mistake: 'first-path',
    explanation: 'A longer path marks a state of the best solution as visited first.',
    isOrdered: true,
    isExhaustive: true,
    answer: (study, order) => (study.answer < 0 ? -1 : depthFirst(study, order, false)),
  },
  {
    mistake: 'memo-on-cycles',
    explanation: 'A state of the best solution is first met while its way onward is unfinished.',
    isOrdered: true,
    isExhaustive: true,
    answer: (study, order) => (study.answer < 0 ? -1 : memoised(study, order)),
  },
  {
    mistake: 'start-is-goal',
    explanation: 'The start is a goal already, and it is marked as visited without a look.',
    answer: (study) => (startsAtGoal(study) ? -1 : study.answer),
  },
  {
    mistake: 'start-is-goal',
    explanation: 'The start is a goal already, so no move is needed.',
    answer(study: Study): number {
      const { graph, answer } = study;
      if (!startsAtGoal(study)) return answer;
      return walk(graph, { starts: graph.starts.flatMap((node) => graph.edges(node)) }).answer;
    },
  },
  misordered('ignores-costs', 'A dearer way has no more moves than the best, and is found first.', {
    priority: () => 0,
    closesWhenQueued: true,
  }),
  misordered('settles-early', 'A state of the best solution is first queued by a dearer way.', {
    closesWhenQueued: true,
  }),
  misordered('settles-early', 'A goal is first queued by a dearer way.', { stopsWhenQueued: true }),
  {
    mistake: 'heuristic-too-high',
    explanation: 'The best solution seems dearer on the way than one that is really worse.',
    answer({ graph, answer }: Study): number {
      const { heuristic } = graph;
      if (!heuristic || answer <= 0) return answer;
      return walk(graph, { priority: (node, cost) => cost + 2 * heuristic(node) }).answer;
    },
  },
];
