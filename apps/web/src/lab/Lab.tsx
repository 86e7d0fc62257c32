import './lab.css';
import type { Puzzle } from '@puzzles/engine';
import { formatTime } from '@puzzles/reporting';
import type { ReactNode } from 'react';
import { Choice } from '../shell/Choice';
import { useKept } from '../shell/useKept';
import { EntrantPicker } from './EntrantPicker';
import { CLASSIC, FIRST_FIELD } from './entrants';
import { Glossary } from './Glossary';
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
  const [entrants, setEntrants] = useKept('entrants', FIRST_FIELD);
  const [timeLimitMs, setTimeLimitMs] = useKept('race time limit', TIME_LIMITS_MS[1]);
  const [watched, setWatched] = useKept('watched', CLASSIC[0]);
  return (
    <section className="lab" aria-labelledby="lab">
      <h1 id="lab">Search lab</h1>
      <p className="lede">
        Every algorithm here is exact. They differ in how much they look at, and how much they
        remember. The glossary below says what each one does.
      </p>
      <div className="card bench">
        <div className="bench-controls">
          <h2>Race them</h2>
          <EntrantPicker chosen={entrants} onChange={setEntrants} />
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
      <Glossary />
    </section>
  );
}
