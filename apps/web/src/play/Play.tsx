import type { Puzzle } from '@puzzles/engine';
import { bestOf, formatTime } from '@puzzles/reporting';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { viewOf } from '../boards/views';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert } from '../shell/Alert';
import { Button } from '../shell/Button';
import { Explanation } from './Explanation';
import { HintNote } from './HintNote';
import { MoveList, narrate } from './MoveList';
import { Playback } from './Playback';
import { Status } from './Status';
import { Toolbar } from './Toolbar';
import { useGame } from './useGame';

export function Play({
  puzzle,
  given,
  link,
}: {
  puzzle: Puzzle;
  given: unknown;
  link: string;
}): ReactNode {
  const { Board } = viewOf(puzzle);
  const game = useGame(puzzle, given, link);
  const { start, position, steps, at, solution, longer, act } = game;
  const [speed, setSpeed] = useState(1);
  const notes = useMemo(() => puzzle.notes(given), [puzzle, given]);
  const seek = (to: number): void => act({ type: 'seek', at: to });

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const typing =
        event.target instanceof Element && event.target.matches('[type=text], textarea');
      if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      event.preventDefault();
      seek(at + (event.shiftKey ? 1 : -1));
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <div>
      <div className="table">
        <Board
          start={start}
          steps={steps}
          at={at}
          position={position}
          hint={bestOf(game.hint)?.moves[0]}
          speed={solution ? speed : 1}
          onMove={game.move}
        />
      </div>
      <Alert place="play" />
      <Status verdict={game.verdict}>
        {longer && (
          <Button label={`Search longer (${formatTime(longer.limitMs)})`} onPress={longer.search} />
        )}
      </Status>
      <Toolbar
        onUndo={at > 0 ? () => seek(at - 1) : undefined}
        onRedo={at < steps.length ? () => seek(at + 1) : undefined}
        onRestart={at > 0 || solution ? () => act({ type: 'restart' }) : undefined}
        onHint={game.askHint}
        onSolve={game.solve}
      />
      <ActivityBar place="play" />
      <div aria-live="polite">
        {game.hint && <HintNote puzzle={puzzle} position={position} outcome={game.hint} />}
      </div>
      <p className="unseen" aria-live="polite">
        {at > 0
          ? `Move ${at}. ${narrate(puzzle, steps[at - 1])}`
          : steps.length > 0 && 'At the start.'}
      </p>
      {notes.map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
      {solution ? (
        <div className="sheet">
          <div className="sheet-head">
            <h2>The solution</h2>
            <Button label="Return to my game" onPress={() => act({ type: 'closeSolution' })} />
          </div>
          <Playback
            puzzle={puzzle}
            steps={steps}
            at={at}
            playing={game.playing}
            speed={speed}
            onSeek={game.wind}
            onPlaying={game.setPlaying}
            onSpeed={setSpeed}
          />
          <MoveList puzzle={puzzle} steps={steps} at={at} onSeek={seek} />
          {solution.outcome.status !== 'stopped' && (
            <Explanation puzzle={puzzle} start={start} outcome={solution.outcome} />
          )}
        </div>
      ) : (
        steps.length > 0 && (
          <div className="sheet">
            <h2>Your moves</h2>
            <MoveList puzzle={puzzle} steps={steps} at={at} onSeek={seek} />
          </div>
        )
      )}
    </div>
  );
}
