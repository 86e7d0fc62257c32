import { hintOf, InputError, type Puzzle, type Result } from '@puzzles/engine';
import { describeBounds, describeStop, plural, rankWin } from '@puzzles/reporting';

/** One game: its positions from the first, and those that were undone. */
export interface Game {
  puzzle: Puzzle;
  positions: unknown[];
  undone: unknown[];
  solve(position: unknown): Promise<Result<unknown>>;
}

/** What to say after the player's turn, and whether the board has changed. */
export interface Reply {
  lines: string[];
  changed: boolean;
}

const said = (line: string): Reply => ({ lines: [line], changed: false });

export function undo({ positions, undone }: Game): Reply {
  if (positions.length === 1) return said('There is nothing to undo.');
  undone.push(positions.pop());
  return { lines: [], changed: true };
}

export function redo({ positions, undone }: Game): Reply {
  if (undone.length === 0) return said('There is nothing to redo.');
  positions.push(undone.pop());
  return { lines: [], changed: true };
}

export function restart({ positions, undone }: Game): Reply {
  undone.push(...positions.splice(1).reverse());
  return { lines: [], changed: true };
}

export async function hint(game: Game): Promise<Reply> {
  const { move, result } = hintOf(await game.solve(game.positions.at(-1)));
  const play = move === undefined ? '' : `Play ${game.puzzle.formatMove(move)}`;
  if (result.status === 'solved') return said(`${play}: ${plural(result.cost, 'move')} to go.`);
  if (result.status === 'stopped') {
    return said(
      `${play ? `${play}, which may not be the best` : 'No hint'}. The search ${describeStop(result)}.`,
    );
  }
  return said(`There is no solution${game.positions.length > 1 ? ' from here; try undo' : ''}.`);
}

export function move({ puzzle, positions, undone }: Game, text: string): Reply {
  try {
    const step = puzzle.move(positions.at(-1), puzzle.parseMove(text));
    positions.push(step.after);
    undone.length = 0;
    return { lines: [puzzle.describeStep(step)], changed: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return said(`Not played: ${error.message}.`);
  }
}

/** The win, beside the best that there is. */
export async function describeWin(game: Game): Promise<string> {
  const played = game.positions.length - 1;
  const { rank, least, most } = rankWin(await game.solve(game.positions[0]), played);
  const won = `Solved in ${plural(played, 'move')}`;
  if (rank === 'perfect') return `${won}, the proved minimum.`;
  if (rank === 'longer') return `${won}; it can be done in ${least}.`;
  return `${won}; the minimum is ${describeBounds(least, most)}.`;
}
