import './lab.css';
import type { Puzzle } from '@puzzles/engine';
import { formatTime } from '@puzzles/reporting';
import { useMemo, type ReactNode } from 'react';
import { Choice } from '../shell/Choice';
import type { Item } from '../store/store';
import { useKept } from '../store/useKept';
import { EntrantPicker } from './EntrantPicker';
import { fieldFor } from './entrants';
import { Glossary } from './Glossary';
import { RaceTrack } from './RaceTrack';
import { TreeViewer } from './TreeViewer';

const TIME_LIMITS_MS = [1000, 3000, 10_000];
const TIME_LIMIT: Item<number> = { key: 'race limit', lasts: 'tab', initial: TIME_LIMITS_MS[1] };

interface Props {
  puzzle: Puzzle;
  /** Undefined while the fields hold no valid case. */
  position: unknown;
  link: string;
}

/** The settings last from case to case; each case has results of its own. */
export function Lab({ puzzle, position, link }: Props): ReactNode {
  const field = useMemo(() => fieldFor(puzzle), [puzzle]);
  const [entrants, setEntrants] = useKept({
    key: `entrants ${puzzle.name}`,
    lasts: 'tab',
    initial: field.first,
  });
  const [timeLimitMs, setTimeLimitMs] = useKept(TIME_LIMIT);
  const [watched, setWatched] = useKept({
    key: `watched ${puzzle.name}`,
    lasts: 'tab',
    initial: field.usual[0],
  });
  return (
    <section className="lab" aria-labelledby="lab">
      <h1 id="lab">Search lab</h1>
      <p className="lede">
        Every algorithm here solves {puzzle.title} exactly. They differ in how much they look at,
        and how much they remember. The glossary below says what each one does.
      </p>
      <div className="card bench">
        <div className="bench-controls">
          <h2>Race them</h2>
          <EntrantPicker field={field} chosen={entrants} onChange={setEntrants} />
          <div className="race-limit">
            <span aria-hidden="true">Time for each</span>
            <Choice
              legend="Time limit for each"
              options={TIME_LIMITS_MS.map((value) => ({
                value,
                label: `${formatTime(value)} each`,
                face: formatTime(value),
              }))}
              value={timeLimitMs}
              onChange={setTimeLimitMs}
            />
          </div>
        </div>
        <RaceTrack
          key={link}
          puzzle={puzzle}
          position={position}
          link={link}
          entrants={entrants}
          timeLimitMs={timeLimitMs}
        />
      </div>
      <TreeViewer
        key={link}
        puzzle={puzzle}
        position={position}
        link={link}
        entrants={field.classic}
        entrant={watched}
        onEntrant={setWatched}
      />
      <Glossary />
    </section>
  );
}
