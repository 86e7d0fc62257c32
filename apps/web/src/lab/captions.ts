import type { MemoName } from '@puzzles/engine';
import { describeAmount, formatCount, roundCost, type Measure } from '@puzzles/reporting';
import type { Cut, Recording } from './recording';
import { pathTo, type Tree, type TreeNode } from './tree';

function describeCut(cut: Cut, cost: number, measure: Measure): string {
  if (cut.cause === 'deadEnd') return 'the lower bound proves that it cannot be solved';
  const spent = describeAmount(cost, measure);
  const rest = roundCost(cut.estimate - cost);
  const needs =
    rest > 0 ? `after ${spent} it needs at least ${rest} more` : `it has taken ${spent}`;
  if (cut.cause === 'depth') return `${needs}, and no shortest solution of this puzzle is so long`;
  const limit = describeAmount(cut.limit, measure);
  return cut.cause === 'best'
    ? `${needs}, so it cannot beat the known solution, which takes ${limit}`
    : `${needs}, and this pass allows only ${limit}`;
}

/** What the search has made of a node, and why. Its board is drawn beside these words. */
export function describeNode(node: TreeNode, memo: MemoName, measure: Measure): string {
  const { kind, move, depth, cost, cut } = node;
  if (cut) return `${move} leads to this state, which is cut: ${describeCut(cut, cost, measure)}.`;
  switch (kind) {
    case 'expanded':
      return `The search expands ${depth === 0 ? 'the start' : 'this state'}: it tries the moves from here.`;
    case 'goal':
      return `${move} solves the puzzle, with ${describeAmount(cost, measure)} in all.`;
    case 'memoHit':
      return memo === 'path'
        ? `${move} leads back to a state on its own path: a memo hit, since going in a circle cannot help.`
        : `${move} leads to a state that a path as short has reached before: a memo hit, so it is not searched again.`;
    case 'superseded':
      return `${move} led to this state, but a shorter path has reached it since.`;
    case 'built':
      return `${move} is part of a solution that was built before the search began.`;
    default:
      return depth === 0
        ? 'Only the start is known.'
        : `${move} leads to this state, which joins the frontier to wait its turn.`;
  }
}

function describeEnd({ moments, answer, built, measure }: Recording, end: TreeNode): string {
  if (answer === undefined) {
    return `The search goes on past these ${formatCount(moments.length)} steps; try a smaller puzzle.`;
  }
  if (answer < 0) {
    return moments.length === 0
      ? 'No search is needed: the rules, or the start’s lower bound, show that there is no solution.'
      : 'The search is over: there is no solution.';
  }
  const [, ...moves] = pathTo(end).map(({ move }) => move);
  if (moves.length === 0) return 'There is nothing to search for: the start is solved.';
  const source = built ? ' It was built beforehand, and nothing shorter exists.' : '';
  return `The search is over: ${describeAmount(answer, measure)}, ${moves.join(' ')}.${source}`;
}

/** What happened at step `at` of a recording, which left `tree`. */
export function describeStep(recording: Recording, at: number, tree: Tree, memo: MemoName): string {
  const { moments, measure } = recording;
  if (at === moments.length) return describeEnd(recording, tree.current);
  const moment = at > 0 ? moments[at - 1] : undefined;
  return moment?.type === 'iteration'
    ? `A new pass begins at the start. It allows ${describeAmount(moment.bound, measure)}.`
    : describeNode(tree.current, memo, measure);
}
