import { formatCount } from '@puzzles/reporting';
import type { ReactNode } from 'react';
import { Button } from './Button';
import { Choice } from './Choice';

interface Props {
  /** What is stepped through. It tells the buttons of two transports apart. */
  unit: string;
  at: number;
  length: number;
  playing: boolean;
  speeds: readonly number[];
  speed: number;
  /** Also pauses. */
  onSeek: (at: number) => void;
  onPlaying: (playing: boolean) => void;
  onSpeed: (speed: number) => void;
}

/** Back, play or pause, step, a slider and the speed. */
export function Transport(props: Props): ReactNode {
  const { unit, at, length, playing, speeds, speed, onSeek, onPlaying, onSpeed } = props;
  const toggle = (): void => {
    if (at === length) onSeek(0);
    onPlaying(!playing);
  };
  return (
    <div className="transport">
      <Button
        label={`Back one ${unit}`}
        icon="back"
        look="icon"
        unavailable={at === 0}
        onPress={() => onSeek(at - 1)}
      />
      <Button
        label={`${playing ? 'Pause' : 'Play'} the ${unit}s`}
        icon={playing ? 'pause' : 'play'}
        look="icon"
        onPress={toggle}
      />
      <Button
        label={`Step one ${unit}`}
        icon="step"
        look="icon"
        unavailable={at === length}
        onPress={() => onSeek(at + 1)}
      />
      <input
        type="range"
        aria-label={`Go to ${unit}`}
        min={0}
        max={length}
        value={at}
        onChange={(event) => onSeek(event.target.valueAsNumber)}
      />
      <span className="counter">
        {formatCount(at)} / {formatCount(length)}
      </span>
      <Choice
        legend={`Speed of the ${unit}s`}
        options={speeds.map((value) => ({ value, label: `${value}×` }))}
        value={speed}
        onChange={onSpeed}
      />
    </div>
  );
}
