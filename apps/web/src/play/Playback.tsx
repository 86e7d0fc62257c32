import type { Puzzle } from '@puzzles/engine';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { viewOf } from '../boards/views';
import { Transport } from '../shell/Transport';
import type { Line } from './history';

/** The rest between one step and the next, at normal speed. */
const REST_MS = 700;
const SPEEDS = [0.5, 1, 2, 4];

interface Props extends Line {
  puzzle: Puzzle;
  playing: boolean;
  speed: number;
  /** Goes to another step, without pausing. */
  onSeek: (at: number) => void;
  onPlaying: (playing: boolean) => void;
  onSpeed: (speed: number) => void;
}

/** The controls of a line of moves that plays by itself, and the clock that drives it. */
export function Playback(props: Props): ReactNode {
  const { puzzle, steps, at, speed, onSeek, onPlaying, onSpeed } = props;
  const playing = props.playing && at < steps.length;
  const stepOn = useEffectEvent(() => onSeek(at + 1));

  useEffect(() => {
    if (!playing) return undefined;
    const showing = at > 0 ? viewOf(puzzle).stepMs(steps[at - 1]) : 0;
    const timer = setTimeout(() => stepOn(), (showing + REST_MS) / speed);
    return () => clearTimeout(timer);
  }, [puzzle, steps, at, playing, speed]);

  if (steps.length === 0) return null;
  return (
    <Transport
      unit="move"
      at={at}
      length={steps.length}
      playing={playing}
      speeds={SPEEDS}
      speed={speed}
      onSeek={(to) => {
        onPlaying(false);
        onSeek(to);
      }}
      onPlaying={onPlaying}
      onSpeed={onSpeed}
    />
  );
}
