import type { Puzzle, Step } from '@puzzles/engine';
import { useEffect, useRef, type ReactNode } from 'react';
import { viewOf } from '../boards/views';
import type { Line } from './history';

export function narrate(puzzle: Puzzle, step: Step<unknown, unknown>): string {
  return `${puzzle.formatMove(step.move)}: ${viewOf(puzzle).tell(step)}`;
}

interface Props extends Line {
  puzzle: Puzzle;
  onSeek: (at: number) => void;
}

export function MoveList({ puzzle, steps, at, onSeek }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // `scrollIntoView` would also move the page away from the board.
  useEffect(() => {
    const item = list.current?.children.item(Math.max(0, at - 1));
    if (item instanceof HTMLElement) list.current?.scrollTo(0, item.offsetTop - 72);
  }, [at]);

  if (steps.length === 0) return null;
  return (
    <ol className="moves" ref={list} aria-label="Moves">
      {steps.map((step, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={index === at - 1 ? 'step' : undefined}
            // One tab stop for the list; Undo and Redo walk along it.
            tabIndex={index === Math.max(0, at - 1) ? 0 : -1}
            onClick={() => onSeek(index + 1)}
          >
            <b>{puzzle.formatMove(step.move)}</b> <span>{viewOf(puzzle).tell(step)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
