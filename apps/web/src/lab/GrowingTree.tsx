import type { MemoName, Puzzle } from '@puzzles/engine';
import { formatCount } from '@puzzles/reporting';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Transport } from '../shell/Transport';
import { describeNode, describeStep } from './captions';
import type { Film } from './film';
import { PathBoards } from './PathBoards';
import { growTree, type NodeKind, type Tree, type TreeNode } from './tree';
import { NodeMark, TreePicture } from './TreePicture';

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
  memo: MemoName;
}

/** Plays a recorded search: the tree, the boards on the way to one node, and what happened there. */
export function GrowingTree({ puzzle, film, memo }: Props): ReactNode {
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
  return (
    <div className="grove">
      <Legend tree={tree} />
      <TreePicture
        tree={tree}
        lit={shown}
        onPick={(node) => {
          setPlaying(false);
          setPressed(node);
        }}
      />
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
        {picked ? describeNode(picked, memo, film.measure) : describeStep(film, at, tree, memo)}
      </p>
      <PathBoards puzzle={puzzle} node={shown} />
      {film.note && <p className="fence-note">{film.note}</p>}
    </div>
  );
}
