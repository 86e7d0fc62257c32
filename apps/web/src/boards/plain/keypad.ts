import type { Puzzle } from '@puzzles/engine';

/** The moves that the arrow keys play, in the order of their buttons. */
export const DIRECTIONS = ['left', 'up', 'down', 'right'] as const;

/** A puzzle with more kinds of move than this shows only those that are legal. */
const MOST_KEYS = 12;
const POSITIONS_TO_SEE = 60;
const COLLATOR = new Intl.Collator('en', { numeric: true });

/** The legal moves, by their text. */
export function movesOf(puzzle: Puzzle, position: unknown): Map<string, unknown> {
  const moves = [...(puzzle.legalMoves?.(position) ?? [])];
  return new Map(moves.map((move) => [puzzle.formatMove(move), move]));
}

export function inOrder(texts: Iterable<string>): string[] {
  const all = [...new Set(texts)];
  const isCompass = all.every((text) => DIRECTIONS.some((each) => each === text));
  return isCompass && all.length > 0 ? [...DIRECTIONS] : all.sort(COLLATOR.compare);
}

/**
 * The few moves that come up again and again, or none if there are many. Each keeps a button of its
 * own, legal or not, so that no other move slides under the player's finger.
 */
export function keypadOf(puzzle: Puzzle, start: unknown): string[] {
  const texts = new Set<string>();
  const positions = [start];
  for (const position of positions) {
    for (const [text, move] of movesOf(puzzle, position)) {
      if (texts.add(text).size > MOST_KEYS) return [];
      if (positions.length < POSITIONS_TO_SEE) positions.push(puzzle.move(position, move).after);
    }
  }
  return inOrder(texts);
}
