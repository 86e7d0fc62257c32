import { describeAmount, formatCount, plural, roundCost, type Measure } from '@puzzles/reporting';
import type { Cut, Recording } from './recording';
import { estimateOf, pathTo, waitingIn, type Tree, type TreeNode } from './tree';

const MOST_NAMED = 6;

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

/** The moves that lead to a node, to tell it from the others. */
export function nameNode(node: TreeNode): string {
  const [, ...moves] = pathTo(node).map(({ move }) => move);
  if (moves.length === 0) return 'the start';
  return moves.length > MOST_NAMED ? `… ${moves.slice(-MOST_NAMED).join(' ')}` : moves.join(' ');
}

function describeEstimate(node: TreeNode, measure: Measure): string {
  const spent = `${describeAmount(node.cost, measure)} so far`;
  if (node.bound === undefined) return spent;
  return `${spent} + at least ${node.bound} more = ${estimateOf(node)}`;
}

function describeRepeat({ move, repeats }: TreeNode, { method, measure }: Recording): string {
  if (!repeats) {
    return `${move} leads to a state that a path as short has reached before: a memo hit, so it is not searched again.`;
  }
  const state =
    repeats.depth === 0
      ? 'the start'
      : `the state that ${nameNode(repeats)} reached with ${describeAmount(repeats.cost, measure)}`;
  const why =
    method.memo === 'path' ? 'since going in a circle cannot help' : 'so it is not searched again';
  return `${move} leads back to ${state}: a memo hit, ${why}. The dashed line points there.`;
}

/** What the search has made of a node, and why. Its board is drawn beside these words. */
export function describeNode(node: TreeNode, recording: Recording): string {
  const { measure } = recording;
  const { kind, move, depth, cost, cut } = node;
  if (cut) return `${move} leads to this state, which is cut: ${describeCut(cut, cost, measure)}.`;
  switch (kind) {
    case 'expanded':
      return `The search expands ${depth === 0 ? 'the start' : 'this state'}: ${describeEstimate(node, measure)}.`;
    case 'goal':
      return `${move} solves the puzzle, with ${describeAmount(cost, measure)} in all.`;
    case 'memoHit':
      return describeRepeat(node, recording);
    case 'superseded':
      return `${move} led to this state, but a shorter path has reached it since.`;
    case 'built':
      return `${move} is part of a solution that was built before the search began.`;
    default:
      return depth === 0
        ? 'Only the start is known.'
        : `${move} leads to this state, which joins the frontier: ${describeEstimate(node, measure)}.`;
  }
}

/** Why the algorithm took this node, and none of the others that wait. */
function describeChoice({ method, measure }: Recording, tree: Tree): string {
  const { algorithm } = method;
  if (algorithm === 'dfs' || algorithm === 'iddfs' || algorithm === 'idastar') {
    return 'It is next because it is the newest: the search goes deeper before it tries another move.';
  }
  const others = waitingIn(tree);
  if (others.length === 0) return 'No other node is waiting.';
  const waiting = `of the ${formatCount(others.length + 1)} that wait`;
  if (algorithm === 'bfs') return `It is next because, ${waiting}, it has waited longest.`;
  const least = estimateOf(tree.current);
  const ties = others.filter((node) => estimateOf(node) === least).length;
  const what =
    tree.current.bound === undefined ? { moves: 'number of moves', cost: 'cost' }[measure] : 'sum';
  const rest =
    ties > 0
      ? `it ties with ${plural(ties, 'other')}${tree.current.bound === undefined ? '' : ', and none of those has come further'}`
      : `the next best has ${estimateOf(others[0])}`;
  return `It is next because, ${waiting}, none has a smaller ${what}; ${rest}.`;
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
export function describeStep(recording: Recording, at: number, tree: Tree): string {
  const { moments, measure } = recording;
  if (at === moments.length) return describeEnd(recording, tree.current);
  const moment = at > 0 ? moments[at - 1] : undefined;
  if (moment?.type === 'iteration') {
    return `A new pass begins at the start. It allows ${describeAmount(moment.bound, measure)}.`;
  }
  const isChosen = moment?.type === 'expand' && tree.current.depth > 0;
  const node = describeNode(tree.current, recording);
  return isChosen ? `${node} ${describeChoice(recording, tree)}` : node;
}
