import type { Moment } from './recording';

/** `frontier`: made, and not expanded yet. `superseded`: its state was then reached more cheaply. */
export type NodeKind = 'expanded' | 'frontier' | 'memoHit' | 'prune' | 'superseded';

export interface TreeNode {
  kind: NodeKind;
  move: string;
  depth: number;
  parent: TreeNode | undefined;
  children: TreeNode[];
}

export interface Tree {
  root: TreeNode;
  /** Parents come before their children. */
  nodes: TreeNode[];
  /** The node that the last moment was about. */
  current: TreeNode;
}

function seedling(): Tree {
  const root: TreeNode = { kind: 'frontier', move: '', depth: 0, parent: undefined, children: [] };
  return { root, nodes: [root], current: root };
}

/** The search tree after these moments. Each new iteration begins a new one. */
export function growTree(moments: readonly Moment[]): Tree {
  let tree = seedling();
  let byId = new Map([[0, tree.root]]);
  for (const moment of moments) {
    if (moment.type === 'iteration') {
      tree = seedling();
      byId = new Map([[0, tree.root]]);
    } else if (moment.type === 'expand') {
      tree.current = byId.get(moment.id) ?? tree.root;
      tree.current.kind = 'expanded';
    } else {
      const parent = byId.get(moment.parent) ?? tree.root;
      const kind = moment.type === 'generate' ? 'frontier' : moment.type;
      tree.current = { kind, move: moment.move, depth: parent.depth + 1, parent, children: [] };
      parent.children.push(tree.current);
      tree.nodes.push(tree.current);
      if (moment.type !== 'generate') continue;
      const older = byId.get(moment.id);
      if (older?.kind === 'frontier') older.kind = 'superseded';
      byId.set(moment.id, tree.current);
    }
  }
  return tree;
}

/** The node that `moves` lead to, if the tree holds it. */
export function follow(node: TreeNode, moves: readonly string[]): TreeNode | undefined {
  if (moves.length === 0) return node;
  const child = node.children.find(({ move }) => move === moves[0]);
  return child && follow(child, moves.slice(1));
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
