import type { MouseEvent, ReactNode } from 'react';
import { pathTo, spread, sumOf, type NodeKind, type Tree, type TreeNode } from './tree';

const SIZE = 520;
const RIM = SIZE / 2 - 50;
const MAX_LABELLED_LEAVES = 36;
/** A longer move would cover its neighbours. The boards under the picture still name it. */
const MAX_LABEL = 7;

/** Each kind has a shape as well as a colour. */
const SHAPES: Record<NodeKind, (r: number) => string> = {
  superseded: (r) => `m${-r} 0h${2 * r}`,
  prune: (r) =>
    `m${-r * 0.7} ${-r * 0.7}l${r * 1.4} ${r * 1.4}m0 ${-r * 1.4}l${-r * 1.4} ${r * 1.4}`,
  memoHit: (r) => `m0 ${-r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`,
  frontier: circle,
  expanded: circle,
  built: square,
  goal: square,
};

function circle(r: number): string {
  return `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

function square(r: number): string {
  return `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`;
}

export function NodeMark({ kind }: { kind: NodeKind }): ReactNode {
  return (
    <svg className="node-mark" viewBox="-8 -8 16 16" aria-hidden="true">
      <path className={`node ${kind}`} d={`M0 0${SHAPES[kind](6)}`} />
    </svg>
  );
}

interface Props {
  tree: Tree;
  /** The node whose path from the start is lit. */
  lit: TreeNode;
  onPick: (node: TreeNode) => void;
}

/** The tree as rings: the start in the middle, and one ring for each move. */
export function TreePicture({ tree, lit, onPick }: Props): ReactNode {
  const { nodes } = tree;
  const { places, leaves } = spread(tree);
  const rings = Math.max(2, ...nodes.map(({ depth }) => depth));
  const pointOf = (node: TreeNode, beyond = 0): [number, number] => {
    const angle = (places.get(node) ?? 0) * 2 * Math.PI;
    const distance = (node.depth / rings) * RIM + beyond;
    return [distance * Math.sin(angle), -distance * Math.cos(angle)];
  };
  const at = (node: TreeNode): string => pointOf(node).join(' ');
  const radius = Math.max(2.4, Math.min(8, 420 / leaves, RIM / rings / 2.5));
  const path = pathTo(lit);
  const labelled = (leaves <= MAX_LABELLED_LEAVES ? nodes : path).filter(
    ({ move }) => move.length <= MAX_LABEL,
  );

  const pickNearest = ({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void => {
    const toPicture = currentTarget.getScreenCTM()?.inverse();
    const press = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    const distances = nodes.map((node) => {
      const [x, y] = pointOf(node);
      return Math.hypot(x - press.x, y - press.y);
    });
    onPick(nodes[distances.indexOf(Math.min(...distances))]);
  };

  return (
    <svg
      className="tree"
      viewBox={`${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`}
      role="img"
      aria-label="The search tree"
      onClick={pickNearest}
    >
      {Array.from({ length: Math.min(rings, 30) }, (_, ring) => (
        <circle key={ring} className="ring" r={((ring + 1) / rings) * RIM} />
      ))}
      <path
        className="edges"
        d={nodes.map((node) => (node.parent ? `M${at(node.parent)}L${at(node)}` : '')).join('')}
      />
      <path className="lit" d={`M${path.map(at).join('L')}`} />
      {Object.entries(SHAPES).map(([kind, shape]) => (
        <path
          key={kind}
          className={`node ${kind}`}
          d={nodes
            .map((node) => (node.kind === kind ? `M${at(node)}${shape(radius)}` : ''))
            .join('')}
        />
      ))}
      <path className="lit" d={`M${at(lit)}${circle(radius + 5)}`} />
      {lit.repeats && (
        <path className="repeat" d={`M${at(lit)}L${at(lit.repeats)}${circle(radius + 5)}`} />
      )}
      {labelled.map((node, index) => {
        const hasSum =
          node.bound !== undefined &&
          (node.kind === 'frontier' || node === lit) &&
          node.bound < Infinity;
        const [x, y] = pointOf(node, hasSum ? 31 : 23);
        return (
          <text key={index} x={x} y={y} dy={hasSum ? '-0.55em' : undefined}>
            {node.move}
            {hasSum && (
              <tspan className="sum" x={x} dy="1.1em">
                {sumOf(node)}
              </tspan>
            )}
          </text>
        );
      })}
    </svg>
  );
}
