import './tree.css';
import type { Puzzle } from '@puzzles/engine';
import { useState, type ReactNode } from 'react';
import { runActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { ALGORITHM_NAMES, CLASSIC, type ClassicEntrant } from './entrants';
import { filmSearch, type Film } from './film';
import { GrowingTree } from './GrowingTree';
import { ALGORITHM_LESSONS, MEMO_LESSONS } from './lessons';

interface Props {
  puzzle: Puzzle;
  position: unknown;
  entrant: ClassicEntrant;
  onEntrant: (entrant: ClassicEntrant) => void;
}

export function TreeViewer({ puzzle, position, entrant, onEntrant }: Props): ReactNode {
  const { complain } = useComplaints();
  const [film, setFilm] = useState<Film>();
  const [isAsked, setAsked] = useState(false);
  const { algorithm, memo } = entrant.options;

  const record = (chosen: ClassicEntrant): void => {
    complain('tree');
    setAsked(true);
    setFilm(undefined);
    runActivity('tree', 'Recording the search', async (signal) =>
      setFilm(await filmSearch(puzzle, position, chosen, signal)),
    ).catch((error: unknown) => complain('tree', error, () => record(chosen)));
  };

  return (
    <div className="card bench">
      <div className="bench-controls">
        <h2>Watch the tree grow</h2>
        <div className="tree-start">
          <select
            aria-label="Search to watch"
            value={CLASSIC.indexOf(entrant)}
            onChange={({ target }) => {
              const chosen = CLASSIC[target.selectedIndex];
              onEntrant(chosen);
              if (isAsked) record(chosen);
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
        <p className="method">
          <b>{ALGORITHM_NAMES[algorithm]}.</b> {ALGORITHM_LESSONS[algorithm]}
        </p>
        <p className="method">
          <b>Memo: {memo}.</b> {MEMO_LESSONS[memo]}
        </p>
        <p className="method">
          <b>The picture.</b> The start is in the middle, and each ring is one move further. Press a
          node to see its board and what became of it. A small puzzle is easiest to follow.
        </p>
      </div>
      {film ? (
        <GrowingTree puzzle={puzzle} film={film} memo={memo} />
      ) : (
        <p className="bare">The tree will grow here.</p>
      )}
    </div>
  );
}
