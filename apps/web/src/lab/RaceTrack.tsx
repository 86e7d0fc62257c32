import type { Puzzle } from '@puzzles/engine';
import { formatCount, formatTime } from '@puzzles/reporting';
import { useState, type ReactNode } from 'react';
import { isRunningAt, runActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { reveal } from '../shell/reveal';
import { useKept } from '../store/useKept';
import type { Entrant } from './entrants';
import { fenceCase } from './fence';
import { describeRace, runRace, type Lane } from './race';
import { laneStyle, RaceChart } from './RaceChart';

interface Props {
  puzzle: Puzzle;
  position: unknown;
  link: string;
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

/** A race. `note` says how its case differs from the one given, if it does. */
interface Raced {
  lanes: readonly Lane[];
  note: string | undefined;
}

export function RaceTrack({ puzzle, position, link, entrants, timeLimitMs }: Props): ReactNode {
  const { complain } = useComplaints();
  const [ended, setEnded] = useKept<Raced | undefined>({
    key: `race ${link}`,
    lasts: 'tab',
    initial: undefined,
    isOfCase: true,
  });
  const [live, setLive] = useState<Raced>();
  const raced = live ?? ended;
  const lanes =
    raced?.lanes ??
    entrants.map((entrant): Lane => ({ entrant, state: 'waiting', answer: '–', trail: [] }));

  const start = (): void => {
    complain('race');
    reveal('.standings');
    runActivity('race', 'Racing', async (signal, report) => {
      const fenced = await fenceCase(puzzle, position, signal);
      const onChange = (lanes: readonly Lane[]): void => {
        // The last words of a race that a new one has replaced.
        if (signal.aborted && isRunningAt('race')) return;
        const race = { lanes, note: fenced?.note };
        const running = lanes.filter(({ state }) => state === 'running');
        setLive(race);
        report(running.map(({ entrant }) => entrant.name).join(', '));
        if (running.length === 0 && lanes.every(({ state }) => state !== 'waiting')) setEnded(race);
      };
      await runRace({
        puzzle,
        position: fenced?.position ?? position,
        entrants,
        timeLimitMs,
        signal,
        onChange,
      });
    }).catch((error: unknown) => complain('race', error, start));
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
      {raced?.note && <p className="fence-note">{raced.note}</p>}
      <div className="charts">
        <RaceChart lanes={lanes} measure="expanded" title="Nodes expanded" />
        <RaceChart lanes={lanes} measure="stored" title="States stored" />
      </div>
    </div>
  );
}
