import { formatCount } from '@puzzles/reporting';
import type { ReactNode } from 'react';
import { nameNode } from './captions';
import { estimateOf, sumOf, waitingIn, type Tree, type TreeNode } from './tree';

const MOST_LISTED = 5;

/** The front of A*'s queue, which a large tree has no room to label. */
export function Waiting({
  tree,
  onPick,
}: {
  tree: Tree;
  onPick: (node: TreeNode) => void;
}): ReactNode {
  const waiting = waitingIn(tree).filter(({ depth }) => depth > 0);
  const unlisted = waiting.length - MOST_LISTED;
  return (
    <div className="waiting-nodes" role="group" aria-labelledby="waiting">
      <span id="waiting">Waiting, by moves so far + lower bound:</span>
      {waiting.slice(0, MOST_LISTED).map((node, index) => (
        <button key={index} type="button" title={nameNode(node)} onClick={() => onPick(node)}>
          {node.move}{' '}
          <b>
            {sumOf(node)} = {estimateOf(node)}
          </b>
        </button>
      ))}
      {waiting.length === 0 && 'none'}
      {unlisted > 0 && `and ${formatCount(unlisted)} more`}
    </div>
  );
}
