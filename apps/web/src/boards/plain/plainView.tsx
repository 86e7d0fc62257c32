import type { Puzzle } from '@puzzles/engine';
import type { BoardView, Recipe } from '../view';
import { Board } from './Board';
import { tellStep } from './sketch';

/** As long as a tile's slide in plain.css. */
const SLIDE_MS = 180;

/** The view of a puzzle that has none of its own. All of it follows from the descriptor. */
export function plainView(puzzle: Puzzle): BoardView {
  const { min, strictMax } = puzzle.generator.size;
  // Size alone says little of a case, so a harder one also has a longer answer for its size.
  const recipe = (size: number, rank: number): Recipe => ({
    size: Math.max(min, Math.min(strictMax, size)),
    solvable: true,
    rank,
  });
  return {
    Board: (props) => <Board puzzle={puzzle} {...props} />,
    tell: (step) => tellStep(puzzle, step) + (step.cost === 0 ? '; free' : ''),
    stepMs: () => SLIDE_MS,
    difficulties: {
      easy: recipe(4, 0.25),
      medium: recipe(5, 0.6),
      hard: recipe(6, 0.9),
      expert: recipe(8, 1),
    },
  };
}
