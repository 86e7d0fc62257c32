import { replay, type Puzzle } from '@puzzles/engine';
import { useMemo, useState, type ReactNode } from 'react';
import { viewOf } from '../boards/views';
import { MoveList } from './MoveList';
import { Playback } from './Playback';

interface Props {
  puzzle: Puzzle;
  position: unknown;
  moves: readonly unknown[];
}

/** A case and its moves, played on the board for the user to watch. Give each case its own `key`. */
export function Replay({ puzzle, position, moves }: Props): ReactNode {
  const { Board } = viewOf(puzzle);
  const start = useMemo(() => puzzle.initialState(position), [puzzle, position]);
  const steps = useMemo(() => replay(puzzle, start, moves).steps, [puzzle, start, moves]);
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(true);
  const [speed, setSpeed] = useState(1);
  const line = { steps, at };
  return (
    <div className="replay">
      <div className="table">
        <Board {...line} start={start} position={steps[at - 1]?.after ?? start} speed={speed} />
      </div>
      <Playback
        {...line}
        puzzle={puzzle}
        playing={playing}
        speed={speed}
        onSeek={setAt}
        onPlaying={setPlaying}
        onSpeed={setSpeed}
      />
      <MoveList
        {...line}
        puzzle={puzzle}
        onSeek={(to) => {
          setPlaying(false);
          setAt(to);
        }}
      />
    </div>
  );
}
