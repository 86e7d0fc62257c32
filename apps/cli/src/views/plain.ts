import type { Drawing, Puzzle } from '@puzzles/engine';
import { drawPosition, escapeControls } from '@puzzles/engine/solver';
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

/** A row or a grid has cells of one width, with a dot for an empty one. */
function linesOf(drawing: Drawing): string[] {
  if (typeof drawing === 'string') return [drawing];
  const rows = (drawing.some(Array.isArray) ? drawing : [drawing]).map((row) =>
    [row].flat(2).map((cell) => String(cell) || '.'),
  );
  const width = rows.flat().reduce((widest, cell) => Math.max(widest, cell.length), 0);
  return rows.map((row) => row.map((cell) => cell.padStart(width)).join(' '));
}

/** For a puzzle that has no view of its own: its drawing or its words, and the legal moves. */
export function plainView(puzzle: Puzzle): View {
  return {
    moveHelp: 'Type a move.',
    draw(position) {
      const drawing = drawPosition(puzzle, position) ?? puzzle.describe(position);
      return [...linesOf(drawing), ...listMoves(puzzle, position)].map(escapeControls);
    },
  };
}
