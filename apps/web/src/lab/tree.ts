import { roundCost } from '@puzzles/reporting';
import type { Arrival, Cut, Recording } from './recording';

/**
 * `frontier`: made, and not expanded yet. `superseded`: its state was then reached more cheaply.
 * `built`: on a solution that the solver built without searching.
 */
export type NodeKind =
  'expanded' | 'frontier' | 'goal' | 'memoHit' | 'prune' | 'superseded' | 'built';

export interface TreeNode extends Arrival {
  kind: NodeKind;
  cut?: Cut;
  /** For a memo hit, the node that reached its state before, unless that was in an earlier pass. */
  repeats?: TreeNode;
  depth: number;
  parent: TreeNode | undefined;
  children: TreeNode[];
}

export interface Tree {
  root: TreeNode;
  /** Parents come before their children. */
  nodes: TreeNode[];
  /** The node that the last moment was about; once the search is over, the end of its solution. */
  current: TreeNode;
}

function seedling(position: unknown): Tree {
  const root: TreeNode = {
    kind: 'frontier',
    move: '',
    position,
    cost: 0,
    depth: 0,
    parent: undefined,
    children: [],
  };
  return { root, nodes: [root], current: root };
}

function addChild(tree: Tree, parent: TreeNode, kind: NodeKind, arrival: Arrival): TreeNode {
  const { move, position, cost, key, bound } = arrival;
  const child = {
    kind,
    move,
    position,
    cost,
    key,
    bound,
    depth: parent.depth + 1,
    parent,
    children: [],
  };
  parent.children.push(child);
  tree.nodes.push(child);
  return child;
}

/** The last node of the solution. What the search did not walk of a built one is added. */
function endOfSolution(tree: Tree, built: readonly Arrival[] | undefined): TreeNode {
  // Each goal that a search keeps is nearer than the one before.
  if (!built) return tree.nodes.findLast(({ kind }) => kind === 'goal') ?? tree.root;
  return built.reduce<TreeNode>(
    (parent, arrival) =>
      parent.children.find(({ move }) => move === arrival.move) ??
      addChild(tree, parent, 'built', arrival),
    tree.root,
  );
}

/** The search tree after the first `count` moments. Each pass begins a new one. */
export function growTree({ start, moments, answer, built }: Recording, count: number): Tree {
  let tree = seedling(start);
  let byId = new Map([[0, tree.root]]);
  const byKey = new Map<Arrival['key'], TreeNode>();
  for (const moment of moments.slice(0, count)) {
    if (moment.type === 'iteration') {
      tree = seedling(start);
      byId = new Map([[0, tree.root]]);
      byKey.clear();
    } else if (moment.type === 'expand') {
      tree.current = byId.get(moment.id) ?? tree.root;
      Object.assign(tree.current, { kind: 'expanded', key: moment.key, bound: moment.bound });
    } else if (moment.type === 'generate') {
      const parent = byId.get(moment.parent) ?? tree.root;
      tree.current = addChild(tree, parent, moment.isGoal ? 'goal' : 'frontier', moment);
      const older = byId.get(moment.id);
      if (older?.kind === 'frontier') older.kind = 'superseded';
      byId.set(moment.id, tree.current);
    } else {
      tree.current = addChild(tree, byId.get(moment.parent) ?? tree.root, moment.type, moment);
      if (moment.type === 'prune') tree.current.cut = moment.cut;
      else tree.current.repeats = byKey.get(moment.key);
    }
    const { current } = tree;
    const isSearched = current.kind !== 'memoHit' && current.kind !== 'prune';
    if (isSearched && current.key !== undefined) byKey.set(current.key, current);
  }
  if (count === moments.length && answer !== undefined) tree.current = endOfSolution(tree, built);
  return tree;
}

/** The cost so far, plus the lower bound on the rest where there is one. */
export function estimateOf({ cost, bound = 0 }: TreeNode): number {
  return roundCost(cost + bound);
}

/** That estimate as the tree writes it: `1+2`. */
export function sumOf({ cost, bound }: TreeNode): string {
  return bound === undefined ? `${roundCost(cost)}` : `${roundCost(cost)}+${bound}`;
}

/** The nodes that wait to be expanded, the least estimate first. */
export function waitingIn({ nodes }: Tree): TreeNode[] {
  const waiting = nodes.filter(({ kind }) => kind === 'frontier');
  return waiting.sort((a, b) => estimateOf(a) - estimateOf(b) || b.cost - a.cost);
}

/** The nodes from the start to `node`. */
export function pathTo(node: TreeNode): TreeNode[] {
  const path = [];
  for (let each: TreeNode | undefined = node; each; each = each.parent) path.push(each);
  return path.reverse();
}

/** Each node's place across the tree, from 0 to 1: leaves evenly, a parent amid its own. */
export function spread({ root, nodes }: Tree): { places: Map<TreeNode, number>; leaves: number } {
  const widths = new Map<TreeNode, number>();
  const widthOf = (node: TreeNode): number => widths.get(node) ?? 1;
  for (const node of nodes.toReversed()) {
    widths.set(node, node.children.reduce((sum, child) => sum + widthOf(child), 0) || 1);
  }
  const leaves = widthOf(root);
  const places = new Map([[root, 0.5]]);
  for (const node of nodes) {
    let edge = (places.get(node) ?? 0) - widthOf(node) / leaves / 2;
    for (const child of node.children) {
      places.set(child, edge + widthOf(child) / leaves / 2);
      edge += widthOf(child) / leaves;
    }
  }
  return { places, leaves };
}
