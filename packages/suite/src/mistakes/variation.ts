import type { StateEdge } from '@puzzles/engine/solver';
import { countPaths } from '../study/best-paths';
import { REVISIT } from '../study/meter';
import type { Study } from '../study/study';
import { walk, type Order } from '../study/walk';

/** What the code does, by the name of the mistake. Each goes on from "The code probably". */
export const DESCRIPTIONS = {
  'key-leaves-out': 'marks a state as visited by a key that leaves out a part of it',
  'first-path':
    'searches depth first and never returns to a state, so a longer path shuts out a shorter',
  'memo-on-cycles': 'remembers results that it worked out while a state on a cycle was unfinished',
  'move-never-made': 'never makes one kind of move',
  greedy: 'follows only the moves that look best at the time',
  'some-starts-only': 'tries only some of the starts',
  'start-is-goal': 'looks for the goal only after a move, and misses that the start may be one',
  'ignores-costs': 'searches breadth first, although the moves differ in cost',
  'settles-early': 'settles a state when it is queued, before a cheaper way to it can turn up',
  'heuristic-too-high': 'is guided by an estimate that can exceed the true cost',
  'too-shallow': 'gives up after too few moves',
  'small-window': 'searches too small a range',
  'off-by-one': 'counts the states of a solution, and not its moves',
  'no-minus-one': 'answers 0, and not -1, when there is no solution',
};

/** One way to search a puzzle's problem wrongly. */
export interface Variation {
  mistake: keyof typeof DESCRIPTIONS;
  /** Why it fails on a case that it gets wrong. It holds for every best solution, and is unique. */
  explanation: string;
  /** Whether its answer may depend on the order in which it tries the moves. */
  isOrdered?: boolean;
  /** Whether it goes through every state that it can reach, which is dear on all but small cases. */
  isExhaustive?: boolean;
  answer(study: Study, order?: Order): number;
  /** If it only leaves out starts or moves: the share of the best solutions that it can still find. */
  share?: (study: Study) => number;
}

/** What a program leaves out of one case. */
export interface Restriction {
  mayStart?: (node: number) => boolean;
  allows?: (edge: StateEdge) => boolean;
}

/** A search that is right, but for the starts or moves that it leaves out. */
export function restricted(
  mistake: Variation['mistake'],
  explanation: string,
  restrictionOf: (study: Study) => Restriction,
): Variation {
  function share(study: Study): number {
    const { mayStart, allows } = restrictionOf(study);
    if (study.answer < 0 || !(mayStart ?? allows)) return 1;
    study.meter.work += study.best.steps.length * REVISIT;
    return countPaths(study.best, mayStart, allows) / study.solutions;
  }
  function answer(study: Study): number {
    if (share(study) > 0) return study.answer;
    const { mayStart = () => true, allows } = restrictionOf(study);
    const starts = study.graph.starts.filter(mayStart).map((to) => ({ to, cost: 0 }));
    return walk(study.graph, { starts, allows }).answer;
  }
  return { mistake, explanation, answer, share };
}
