import type { Puzzle } from '@puzzles/engine';
import { formatCount, formatTime } from '@puzzles/reporting';
import { useState, type ReactNode } from 'react';
import { currentActivity, runActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import type { Entrant } from './entrants';
import { describeRace, runRace, type Lane } from './race';
import { laneStyle, RaceChart } from './RaceChart';

interface Props {
  puzzle: Puzzle;
  position: unknown;
  entrants: readonly Entrant[];
  timeLimitMs: number;
}

function Standings({ lanes }: { lanes: readonly Lane[] }): ReactNode {
  return (
    <div className="standings" role="group" aria-label="Standings" tabIndex={0}>
      <table aria-label="Race results">
        <thead>
          <tr>
            {['Search', 'Answer', 'Nodes', 'Stored', 'Time'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lanes.map(({ entrant, state, answer, trail }, index) => {
            const stats = trail.at(-1);
            return (
              <tr key={entrant.name} className={state}>
                <th scope="row">
                  <span className="bib" style={laneStyle(index)}>
                    {index + 1}
                  </span>{' '}
                  {entrant.name}
                </th>
                <td>{answer}</td>
                <td>{stats ? formatCount(stats.expanded) : '–'}</td>
                <td>{stats ? formatCount(stats.stored) : '–'}</td>
                <td>{stats ? formatTime(stats.elapsedMs) : '–'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function RaceTrack({ puzzle, position, entrants, timeLimitMs }: Props): ReactNode {
  const { complain } = useComplaints();
  const [raced, setRaced] = useState<readonly Lane[]>();
  const lanes =
    raced ??
    entrants.map((entrant): Lane => ({ entrant, state: 'waiting', answer: '–', trail: [] }));

  const start = (): void => {
    complain('race');
    runActivity('race', 'Racing', (signal, report) =>
      runRace({
        puzzle,
        position,
        entrants,
        timeLimitMs,
        signal,
        onChange: (lanes) => {
          // The last words of a race that a new one has replaced.
          if (signal.aborted && currentActivity()?.place === 'race') return;
          setRaced(lanes);
          const running = lanes.filter(({ state }) => state === 'running');
          report(running.map(({ entrant }) => entrant.name).join(', '));
        },
      }),
    ).catch((error: unknown) => complain('race', error, start));
  };

  return (
    <div className="race">
      <div className="race-start">
        <Button
          label="Start the race"
          icon="play"
          look="primary"
          unavailable={position === undefined || entrants.length === 0}
          onPress={start}
        />
        <span aria-live="polite">{describeRace(lanes)}</span>
      </div>
      <ActivityBar place="race" />
      <Alert place="race" />
      <Standings lanes={lanes} />
      <div className="charts">
        <RaceChart lanes={lanes} measure="expanded" title="Nodes expanded" />
        <RaceChart lanes={lanes} measure="stored" title="States stored" />
      </div>
    </div>
  );
}
