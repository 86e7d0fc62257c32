import type { Puzzle } from '@puzzles/engine';
import { formatCount, plural } from '@puzzles/reporting';
import { useEffect, useState, type ReactNode } from 'react';
import { runActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { Transport } from '../shell/Transport';
import { inWorker } from '../worker/pool';
import { CLASSIC, type Entrant } from './entrants';
import type { Recording } from './recording';
import { follow, growTree, type NodeKind } from './tree';
import { NodeMark, TreePicture } from './TreePicture';

const RECORDING_LIMIT_MS = 5000;
const STEP_MS = 400;
/** Faster speeds take several steps at a time, rather than draw more often than this. */
const FRAME_MS = 40;
const SPEEDS = [1, 5, 25, 100];
const LEGEND: [NodeKind, string][] = [
  ['expanded', 'Expanded'],
  ['frontier', 'Frontier'],
  ['memoHit', 'Memo hits'],
  ['prune', 'Cut by a bound'],
];

function describeMoment({ moments }: Recording, at: number): string {
  if (at === 0) return 'Only the start is known.';
  const moment = moments[at - 1];
  switch (moment.type) {
    case 'iteration':
      return `Begin again, allowing ${plural(moment.bound, 'move')}.`;
    case 'expand':
      return `Expand ${moment.state}.`;
    case 'generate':
      return `${moment.move} leads to ${moment.state}, which joins the frontier.`;
    case 'memoHit':
      return `${moment.move} leads to ${moment.state}: a memo hit.`;
    case 'prune':
      return `${moment.move} leads to ${moment.state}, which a bound rules out.`;
  }
}

function describeEnd({ moments, answer, moves }: Recording, inTree: boolean): string {
  if (answer === undefined) {
    return `The search goes on past these ${formatCount(moments.length)} steps; try a smaller puzzle.`;
  }
  if (answer < 0) return 'The search is over: there is no solution.';
  if (answer === 0) return 'There is nothing to search for: the start is solved.';
  const source = inTree ? '' : ' It was built directly, and the search found nothing shorter.';
  return `The search is over: ${plural(answer, 'move')}, ${moves.join(' ')}.${source}`;
}

interface Props {
  puzzle: Puzzle;
  position: unknown;
  entrant: Entrant;
  onEntrant: (entrant: Entrant) => void;
}

export function TreeViewer({ puzzle, position, entrant, onEntrant }: Props): ReactNode {
  const { complain } = useComplaints();
  const [recording, setRecording] = useState<Recording>();
  const [at, setAt] = useState(0);
  const [started, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[1]);
  const moments = recording?.moments ?? [];
  const over = at === moments.length;
  const playing = started && !over;

  useEffect(() => {
    if (!playing) return undefined;
    const ms = Math.max(FRAME_MS, STEP_MS / speed);
    const next = Math.min(moments.length, at + Math.round((ms * speed) / STEP_MS));
    const timer = setTimeout(() => setAt(next), ms);
    return () => clearTimeout(timer);
  }, [playing, at, speed, moments.length]);

  const record = ({ options }: Entrant): void => {
    complain('tree');
    setRecording(undefined);
    setAt(0);
    runActivity('tree', 'Recording the search', async (signal) => {
      const limited = { ...options, timeLimitMs: RECORDING_LIMIT_MS };
      setRecording(
        await inWorker(signal, (solver) => solver.record(puzzle.name, position, limited)),
      );
      setPlaying(!matchMedia('(prefers-reduced-motion: reduce)').matches);
    }).catch((error: unknown) => complain('tree', error));
  };

  const tree = growTree(moments.slice(0, at));
  const solution = over && recording?.moves.length ? follow(tree.root, recording.moves) : undefined;
  return (
    <div className="card bench">
      <div className="bench-controls">
        <h3>Watch the tree grow</h3>
        <p>
          The start is in the middle, and each ring is one move further. Best on a small puzzle.
        </p>
        <div className="tree-start">
          <select
            aria-label="Search to watch"
            value={CLASSIC.indexOf(entrant)}
            onChange={({ target }) => {
              const chosen = CLASSIC[target.selectedIndex];
              onEntrant(chosen);
              if (recording) record(chosen);
            }}
          >
            {CLASSIC.map(({ name }, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
          <Button
            label="Grow the tree"
            look="primary"
            unavailable={position === undefined}
            onPress={() => record(entrant)}
          />
        </div>
        <ActivityBar place="tree" />
        <Alert place="tree" />
        <dl className="legend">
          {LEGEND.map(([kind, name]) => (
            <div key={kind}>
              <dt>
                <NodeMark kind={kind} /> {name}
              </dt>
              <dd>{formatCount(tree.nodes.filter((node) => node.kind === kind).length)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div className="grove">
        {recording ? (
          <TreePicture tree={tree} lit={solution ?? tree.current} />
        ) : (
          <p className="bare">The tree will grow here.</p>
        )}
        {recording && (
          <Transport
            unit="search event"
            at={at}
            length={moments.length}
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
        )}
        <p className="caption" aria-live={playing ? 'off' : 'polite'}>
          {recording &&
            (over ? describeEnd(recording, solution !== undefined) : describeMoment(recording, at))}
        </p>
      </div>
    </div>
  );
}
