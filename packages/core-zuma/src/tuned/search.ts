import type { Budget, Problem, Result, SearchOptions } from '@puzzles/engine';
import { Halt } from './halt';
import { lowerBound } from './heuristic';
import type { Planner } from './planner';
import type { ZumaPosition } from '../input/position';
import { keyOf, problemOf } from '../problem';
import { distinctMoves, isCleared, play, type ZumaMove } from '../rules';
import { construct } from './plans/construct';

interface Node extends ZumaPosition {
  played: number;
}

/** Beside its own colour first, then inside a pair. This only orders moves; it drops none. */
function promiseOf({ board }: ZumaPosition, { index, color }: ZumaMove): number {
  if (board[index] === color) return 2;
  return index > 0 && board[index - 1] === board[index] ? 1 : 0;
}

/** The first move of a solution that can be built within `moves`, if there is one. */
function plannedMove(planner: Planner, position: ZumaPosition, moves: number): ZumaMove[] {
  try {
    const way = planner.find(planner.outlook(position), 'simplePlan', moves);
    return (way && construct(position, way, planner.colors))?.slice(0, 1) ?? [];
  } catch (error) {
    if (error instanceof Halt) return [];
    throw error;
  }
}

/**
 * The engine's IDA* over every gap, under the plan bound. It settles the cases whose shortest plan
 * cannot be played. `floor` is a proved lower bound for the start.
 */
export function searchUnderBound(
  start: ZumaPosition,
  floor: number,
  planner: Planner,
  budget: Budget,
  options: Pick<SearchOptions<unknown, ZumaMove>, 'best' | 'observer'> = {},
): Result<ZumaMove> {
  // The budget's lower bound is that of the pass, and the heuristic need only tell who is within it.
  const movesLeft = (node: Node): number => budget.lowerBound - node.played;
  const problem: Problem<Node, ZumaMove> = {
    start: { ...problemOf(start).start, played: 0 },
    moves: (node) => [
      ...plannedMove(planner, node, movesLeft(node)),
      ...distinctMoves(node).sort((a, b) => promiseOf(node, b) - promiseOf(node, a)),
    ],
    apply: (node, move) => ({ ...play(node, move).after, played: node.played + 1 }),
    isGoal: isCleared,
    key: keyOf,
    heuristic: (node) => (node.played === 0 ? floor : lowerBound(planner, node, movesLeft(node))),
  };
  return budget.search(problem, { ...options, algorithm: 'idastar', memo: 'bounded' });
}
