import type { Puzzle } from '@puzzles/engine';
import { formatCount } from '@puzzles/reporting';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Transport } from '../shell/Transport';
import { describeNode, describeStep } from './captions';
import type { Film } from './film';
import { labViewOf } from './lab-view';
import { PathBoards } from './PathBoards';
import { growTree, type NodeKind, type Tree, type TreeNode } from './tree';
import { NodeMark, TreePicture } from './TreePicture';
import { Waiting } from './Waiting';

const STEP_MS = 400;
/** Faster speeds take several steps at a time, rather than draw more often than this. */
const FRAME_MS = 40;
const SPEEDS = [1, 5, 25, 100];
const LEGEND: { kind: NodeKind; name: string; isRare?: true }[] = [
  { kind: 'expanded', name: 'Expanded' },
  { kind: 'frontier', name: 'Frontier' },
  { kind: 'memoHit', name: 'Memo hits' },
  { kind: 'prune', name: 'Cut' },
  { kind: 'goal', name: 'Solved' },
  { kind: 'superseded', name: 'Reached sooner since', isRare: true },
  { kind: 'built', name: 'Built beforehand', isRare: true },
];

function Legend({ tree }: { tree: Tree }): ReactNode {
  return (
    <dl className="legend">
      {LEGEND.map(({ kind, name, isRare }) => {
        const count = tree.nodes.filter((node) => node.kind === kind).length;
        if (isRare && count === 0) return null;
        return (
          <div key={kind}>
            <dt>
              <NodeMark kind={kind} /> {name}
            </dt>
            <dd>{formatCount(count)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

interface Props {
  puzzle: Puzzle;
  film: Film;
}

/** Plays a recorded search: the tree, the boards on the way to one node, and what happened there. */
export function GrowingTree({ puzzle, film }: Props): ReactNode {
  const { length } = film.moments;
  const [at, setAt] = useState(0);
  const [started, setPlaying] = useState(
    () => !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const [speed, setSpeed] = useState(SPEEDS[1]);
  const [pressed, setPressed] = useState<TreeNode>();
  const playing = started && at < length;

  useEffect(() => {
    if (!playing) return undefined;
    const ms = Math.max(FRAME_MS, STEP_MS / speed);
    const next = Math.min(length, at + Math.round((ms * speed) / STEP_MS));
    const timer = setTimeout(() => setAt(next), ms);
    return () => clearTimeout(timer);
  }, [playing, at, speed, length]);

  const tree = useMemo(() => growTree(film, at), [film, at]);
  // Each step grows a new tree, which ends the choice of a node in the last one.
  const picked = tree.nodes.find((node) => node === pressed);
  const shown = picked ?? tree.current;
  const pick = (node: TreeNode): void => {
    setPlaying(false);
    setPressed(node);
  };
  const firstMove = film.moments.find((moment) => 'move' in moment) ?? film.built?.[0];
  const hasBounds = film.moments.some(
    (moment) => moment.type === 'expand' && moment.bound !== undefined,
  );
  return (
    <div className="grove">
      <Legend tree={tree} />
      <p className="notation">
        {firstMove && labViewOf(puzzle).explainMove?.(firstMove.move)}{' '}
        {hasBounds && 'A label like 1+2 is a node’s moves so far, plus its lower bound.'}
      </p>
      <TreePicture tree={tree} lit={shown} onPick={pick} />
      <Transport
        unit="search event"
        at={at}
        length={length}
        playing={playing}
        speeds={SPEEDS}
        speed={speed}
        onSeek={(to) => {
          setPlaying(false);
          setAt(to);
        }}
        onPlaying={setPlaying}
        onSpeed={setSpeed}
      />
      <p className="caption" aria-live={playing ? 'off' : 'polite'}>
        {picked ? describeNode(picked, film) : describeStep(film, at, tree)}
      </p>
      {hasBounds && film.method.algorithm === 'astar' && <Waiting tree={tree} onPick={pick} />}
      <PathBoards puzzle={puzzle} node={shown} />
      {film.note && <p className="fence-note">{film.note}</p>}
    </div>
  );
}
