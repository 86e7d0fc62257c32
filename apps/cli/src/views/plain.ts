import type { Puzzle } from '@puzzles/engine';
import { escapeControls } from '@puzzles/engine/solver';
import type { View } from './view';

const MOST_LISTED = 30;

function listMoves(puzzle: Puzzle, position: unknown): string[] {
  if (!puzzle.legalMoves || puzzle.isSolved(position)) return [];
  const names: string[] = [];
  for (const move of puzzle.legalMoves(position)) {
    if (names.length === MOST_LISTED) return [`Moves: ${names.join(' ')} and more`];
    names.push(puzzle.formatMove(move));
  }
  return [names.length > 0 ? `Moves: ${names.join(' ')}` : 'No move is left.'];
}

/** For a puzzle that has no view of its own: the position in words, and the legal moves. */
export function plainView(puzzle: Puzzle): View {
  return {
    moveHelp: 'Type a move.',
    draw: (position) =>
      [puzzle.describe(position), ...listMoves(puzzle, position)].map(escapeControls),
  };
}
