import type { Puzzle } from '@puzzles/engine';
import { formatTime, plural } from '@puzzles/reporting';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { focusBoard } from '../boards/input';
import { viewOf } from '../boards/views';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert } from '../shell/Alert';
import { Button } from '../shell/Button';
import { HintNote } from './HintNote';
import { MoveList, narrate } from './MoveList';
import { Solution } from './Solution';
import { Status } from './Status';
import { Table } from './Table';
import { Toolbar } from './Toolbar';
import { useGame } from './useGame';

interface Props {
  puzzle: Puzzle;
  given: unknown;
  link: string;
}

/** The game of one case, and beside it what Solve found. */
export function Play({ puzzle, given, link }: Props): ReactNode {
  const { Board } = viewOf(puzzle);
  const game = useGame(puzzle, given, link);
  const { start, position, steps, at, solution, hint, longer, act } = game;
  const [speed, setSpeed] = useState(1);
  const notes = useMemo(() => puzzle.notes(given), [puzzle, given]);
  const seek = (to: number): void => act({ type: 'seek', at: to });

  // Enter is to play the hint, not to ask for it again.
  useEffect(() => {
    if (hint?.best) focusBoard();
  }, [hint]);

  return (
    <>
      <div className={solution ? 'stage watching' : 'stage'}>
        {notes.map((note) => (
          <p key={note} className="note">
            {note}
          </p>
        ))}
        <Table>
          <Board
            start={start}
            steps={steps}
            at={at}
            position={position}
            hint={hint?.best}
            speed={solution ? speed : 1}
            onMove={game.move}
          />
        </Table>
        <div className="dock">
          <Status verdict={game.verdict}>
            {longer && (
              <Button
                label={`Search longer (${formatTime(longer.limitMs)})`}
                onPress={longer.search}
              />
            )}
            {game.other && !solution && (
              <Button
                label={`Return to my game (${plural(game.other.at, 'move')})`}
                onPress={() => act({ type: 'return' })}
              />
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
            {hint && (
              <HintNote
                puzzle={puzzle}
                position={position}
                hint={hint}
                onDismiss={() => seek(at)}
              />
            )}
          </div>
          <Alert place="play" />
        </div>
        <p className="unseen" aria-live="polite">
          {at > 0
            ? `Move ${at}. ${narrate(puzzle, steps[at - 1])}`
            : steps.length > 0 && 'At the start.'}
        </p>
        {!solution && steps.length > 0 && (
          <div className="sheet own-moves">
            <h2>Your moves</h2>
            <MoveList puzzle={puzzle} steps={steps} at={at} onSeek={seek} />
          </div>
        )}
      </div>
      {solution && (
        <Solution
          puzzle={puzzle}
          game={game}
          outcome={solution.outcome}
          speed={speed}
          onSpeed={setSpeed}
        />
      )}
    </>
  );
}
