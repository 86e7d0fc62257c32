import './lab.css';
import type { Puzzle } from '@puzzles/engine';
import { formatTime } from '@puzzles/reporting';
import { useState, type ReactNode } from 'react';
import { Choice } from '../shell/Choice';
import { EntrantPicker } from './EntrantPicker';
import { CLASSIC, FIRST_FIELD } from './entrants';
import { RaceTrack } from './RaceTrack';
import { TreeViewer } from './TreeViewer';

const TIME_LIMITS_MS = [1000, 3000, 10_000];

interface Props {
  puzzle: Puzzle;
  /** Undefined while the fields hold no valid case. */
  position: unknown;
  link: string;
}

/** The settings last from case to case; the results, keyed by the link, do not. */
export function Lab({ puzzle, position, link }: Props): ReactNode {
  const [entrants, setEntrants] = useState(FIRST_FIELD);
  const [timeLimitMs, setTimeLimitMs] = useState(TIME_LIMITS_MS[1]);
  const [watched, setWatched] = useState(CLASSIC[0]);
  return (
    <section className="lab" aria-labelledby="lab">
      <h2 id="lab">Search lab</h2>
      <p className="lede">
        Every algorithm here is exact. They differ in how much they look at, and how much they
        remember.
      </p>
      <div className="card bench">
        <div className="bench-controls">
          <h3>Race them</h3>
          <EntrantPicker chosen={entrants} onChange={setEntrants} />
          <Choice
            legend="Time limit for each"
            options={TIME_LIMITS_MS.map((value) => ({ value, label: `${formatTime(value)} each` }))}
            value={timeLimitMs}
            onChange={setTimeLimitMs}
          />
        </div>
        <RaceTrack
          key={link}
          puzzle={puzzle}
          position={position}
          entrants={entrants}
          timeLimitMs={timeLimitMs}
        />
      </div>
      <TreeViewer
        key={link}
        puzzle={puzzle}
        position={position}
        entrant={watched}
        onEntrant={setWatched}
      />
    </section>
  );
}
