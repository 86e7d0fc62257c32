import type { Outcome, Puzzle } from '@puzzles/engine';
import { bestOf } from '@puzzles/reporting';
import type { ReactNode } from 'react';
import { Button } from '../shell/Button';
import { Explanation } from './Explanation';
import { MoveList } from './MoveList';
import { Playback } from './Playback';
import type { Game } from './useGame';

interface Props {
  puzzle: Puzzle;
  game: Game;
  outcome: Outcome<unknown>;
  speed: number;
  onSpeed: (speed: number) => void;
}

function headingOf(outcome: Outcome<unknown>): string {
  if (outcome.status === 'solved') return 'The shortest solution';
  if (outcome.status === 'unsolvable') return 'It cannot be won';
  return bestOf(outcome) ? 'The best found so far' : 'Nothing found so far';
}

/** What Solve found: the controls and the reason first, as they must be in view, then the moves. */
export function Solution({ puzzle, game, outcome, speed, onSpeed }: Props): ReactNode {
  const { start, steps, at, act } = game;
  return (
    <section className="sheet solution" aria-labelledby="solution">
      <div className="sheet-head">
        <h2 id="solution">{headingOf(outcome)}</h2>
        <Button label="Return to my game" onPress={() => act({ type: 'return' })} />
      </div>
      <Playback
        puzzle={puzzle}
        steps={steps}
        at={at}
        playing={game.playing}
        speed={speed}
        onSeek={game.wind}
        onPlaying={game.setPlaying}
        onSpeed={onSpeed}
      />
      {outcome.status !== 'stopped' && (
        <Explanation puzzle={puzzle} start={start} outcome={outcome} reveal />
      )}
      <MoveList
        puzzle={puzzle}
        steps={steps}
        at={at}
        onSeek={(to) => act({ type: 'seek', at: to })}
      />
    </section>
  );
}
