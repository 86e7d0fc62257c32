import type { Puzzle } from '@puzzles/engine';
import { plural } from '@puzzles/reporting';
import type { ReactNode } from 'react';
import { Miniature as PlainMiniature } from '../boards/plain/Miniature';
import { labViewOf } from './lab-view';
import { pathTo, type TreeNode } from './tree';

const MAX_BOARDS = 6;

/** The states from the start to a node, as small boards. A long path loses its middle. */
export function PathBoards({ puzzle, node }: { puzzle: Puzzle; node: TreeNode }): ReactNode {
  const { Miniature = PlainMiniature } = labViewOf(puzzle);
  const [start, ...later] = pathTo(node);
  const shown = [start, ...later.slice(1 - MAX_BOARDS)];
  const among = shown.map(({ position }) => position);
  const headingOf = ({ move, depth }: TreeNode, index: number): string => {
    if (depth === 0) return 'start';
    return index === 1 && depth > 1 ? `${plural(depth - 1, 'move')}, then ${move}` : `then ${move}`;
  };
  return (
    <ol className="path" aria-label="The path to this state">
      {shown.map((each, index) => (
        <li key={index}>
          {headingOf(each, index)}
          <div className="miniature" role="img" aria-label={puzzle.describe(each.position)}>
            <Miniature puzzle={puzzle} position={each.position} among={among} />
          </div>
        </li>
      ))}
    </ol>
  );
}
