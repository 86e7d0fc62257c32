import './tree.css';
import type { Puzzle } from '@puzzles/engine';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { runActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { reveal } from '../shell/reveal';
import type { Item } from '../store/store';
import { useKept } from '../store/useKept';
import { ALGORITHM_NAMES, type ClassicEntrant } from './entrants';
import { filmSearch, type Film } from './film';
import { GrowingTree } from './GrowingTree';
import { ALGORITHM_LESSONS, MEMO_LESSONS } from './lessons';

/** A film is large and quickly made again, so only the last is kept, and not across a reload. */
const LAST_TREE: Item<{ link: string; film?: Film } | undefined> = {
  key: 'tree',
  lasts: 'page',
  initial: undefined,
};

interface Props {
  puzzle: Puzzle;
  position: unknown;
  link: string;
  entrants: readonly ClassicEntrant[];
  entrant: ClassicEntrant;
  onEntrant: (entrant: ClassicEntrant) => void;
}

export function TreeViewer({
  puzzle,
  position,
  link,
  entrants,
  entrant,
  onEntrant,
}: Props): ReactNode {
  const { complain } = useComplaints();
  const [last, setLast] = useKept(LAST_TREE);
  const isAsked = last?.link === link;
  const film = isAsked ? last.film : undefined;
  const { algorithm, memo } = entrant.options;

  const record = (chosen: ClassicEntrant): void => {
    complain('tree');
    setLast({ link });
    runActivity('tree', 'Recording the search', async (signal) => {
      const filmed = await filmSearch(puzzle, position, chosen, signal);
      if (!filmed) return;
      // The tree must be drawn before it can be brought into view.
      flushSync(() => setLast({ link, film: filmed }));
      reveal('.grove', '.tree');
    }).catch((error: unknown) => complain('tree', error, () => record(chosen)));
  };

  return (
    <div className="card bench">
      <div className="bench-controls">
        <h2>Watch the tree grow</h2>
        <div className="tree-start">
          <select
            aria-label="Search to watch"
            value={entrant.name}
            onChange={({ target }) => {
              const chosen = entrants[target.selectedIndex];
              onEntrant(chosen);
              if (isAsked) record(chosen);
            }}
          >
            {entrants.map(({ name }) => (
              <option key={name}>{name}</option>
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
        <GrowingTree puzzle={puzzle} film={film} />
      ) : (
        <p className="bare">The tree will grow here.</p>
      )}
    </div>
  );
}
