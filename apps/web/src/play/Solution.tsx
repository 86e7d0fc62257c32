import type { Outcome, Puzzle } from '@puzzles/engine';
import { bestOf } from '@puzzles/reporting';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../shell/Button';
import { reveal } from '../shell/reveal';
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
  if (outcome.status === 'solved') return 'A shortest solution';
  if (outcome.status === 'unsolvable') return 'It cannot be won';
  return bestOf(outcome) ? 'The best found so far' : 'Nothing found so far';
}

/** The board matters most: it is where the solution is played. */
function showSolution(): void {
  reveal('.solution .reason', '.solution-controls', '.stage > .table');
}

/** What Solve found: the controls and the reason first, as they must be in view, then the moves. */
export function Solution({ puzzle, game, outcome, speed, onSpeed }: Props): ReactNode {
  const { start, steps, at, act } = game;
  // Each press of Solve brings new steps.
  useEffect(showSolution, [steps]);
  return (
    <section className="sheet solution" aria-labelledby="solution">
      <h2 id="solution">{headingOf(outcome)}</h2>
      <div className="solution-controls">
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
        <Button label="Return to my game" onPress={() => act({ type: 'return' })} />
      </div>
      {outcome.status !== 'stopped' && (
        <Explanation puzzle={puzzle} start={start} outcome={outcome} onShown={showSolution} />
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
