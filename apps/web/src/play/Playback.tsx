import type { Puzzle } from '@puzzles/engine';
import { useEffect, type ReactNode } from 'react';
import { viewOf } from '../boards/views';
import { Button } from '../shell/Button';
import { Transport } from '../shell/Transport';
import type { Game } from './useGame';

/** The rest between one step and the next, at normal speed. */
const REST_MS = 700;
const SPEEDS = [0.5, 1, 2, 4];

interface Props {
  puzzle: Puzzle;
  game: Game;
  speed: number;
  onSpeed: (speed: number) => void;
}

function headingOf({ solution, steps }: Game): string {
  if (solution?.outcome.status === 'solved') return 'The shortest solution';
  if (solution?.outcome.status === 'unsolvable') return 'It cannot be won';
  return steps.length > 0 ? 'The best found so far' : 'Nothing found so far';
}

export function Playback({ puzzle, game, speed, onSpeed }: Props): ReactNode {
  const { steps, at, playing, setPlaying, act, tick } = game;

  useEffect(() => {
    if (!playing) return undefined;
    const showing = at > 0 ? viewOf(puzzle).stepMs(steps[at - 1]) : 0;
    const timer = setTimeout(tick, (showing + REST_MS) / speed);
    return () => clearTimeout(timer);
  }, [puzzle, steps, at, playing, speed]);

  return (
    <>
      <div className="sheet-head">
        <h2>{headingOf(game)}</h2>
        <Button label="Return to my game" onPress={() => act({ type: 'closeSolution' })} />
      </div>
      {steps.length > 0 && (
        <Transport
          unit="move"
          at={at}
          length={steps.length}
          playing={playing}
          speeds={SPEEDS}
          speed={speed}
          onSeek={(to) => act({ type: 'seek', at: to })}
          onPlaying={setPlaying}
          onSpeed={onSpeed}
        />
      )}
    </>
  );
}
