import { hintOf, InputError, type Puzzle, type Result, type Step } from '@puzzles/engine';
import {
  costOf,
  describeAmount,
  describeBounds,
  describeStop,
  measureOf,
  rankWin,
} from '@puzzles/reporting';
import { describeStep } from '../steps';

/** One game: its first position, the moves played, and those that were undone. */
export interface Game {
  puzzle: Puzzle;
  start: unknown;
  steps: Step<unknown, unknown>[];
  undone: Step<unknown, unknown>[];
  solve(position: unknown): Promise<Result<unknown>>;
}

/** What to say after the player's turn, and whether the board has changed. */
export interface Reply {
  lines: string[];
  changed: boolean;
}

const said = (line: string): Reply => ({ lines: [line], changed: false });

export const currentOf = ({ start, steps }: Game): unknown => steps.at(-1)?.after ?? start;

export function undo({ steps, undone }: Game): Reply {
  if (steps.length === 0) return said('There is nothing to undo.');
  undone.push(...steps.splice(-1));
  return { lines: [], changed: true };
}

export function redo({ steps, undone }: Game): Reply {
  if (undone.length === 0) return said('There is nothing to redo.');
  steps.push(...undone.splice(-1));
  return { lines: [], changed: true };
}

export function restart({ steps, undone }: Game): Reply {
  undone.push(...steps.splice(0).reverse());
  return { lines: [], changed: true };
}

export async function hint(game: Game): Promise<Reply> {
  const { move, result } = hintOf(await game.solve(currentOf(game)));
  const measure = measureOf(game.puzzle, game.start);
  const play = move === undefined ? '' : `Play ${game.puzzle.formatMove(move)}`;
  if (result.status === 'solved')
    return said(`${play}: ${describeAmount(result.cost, measure)} to go.`);
  if (result.status === 'stopped') {
    const advice = play ? `${play}, which may not be the best` : 'No hint';
    return said(`${advice}. The search ${describeStop(result, measure)}.`);
  }
  return said(`There is no solution${game.steps.length > 0 ? ' from here; try undo' : ''}.`);
}

/** Plays the move that `text` spells. */
export function move(game: Game, text: string): Reply {
  const { puzzle, steps, undone } = game;
  try {
    const step = puzzle.move(currentOf(game), puzzle.parseMove(text));
    steps.push(step);
    undone.length = 0;
    return { lines: [describeStep(puzzle, step)], changed: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return said(`Not played: ${error.message}.`);
  }
}

/** The win, beside the best that there is. */
export async function describeWin(game: Game): Promise<string> {
  const measure = measureOf(game.puzzle, game.start);
  const played = costOf(game.steps);
  const { rank, least, most } = rankWin(await game.solve(game.start), played);
  const by = measure === 'moves' ? 'in' : 'for';
  const won = `Solved ${by} ${describeAmount(played, measure)}`;
  if (rank === 'perfect') return `${won}, the proved minimum.`;
  if (rank === 'longer') return `${won}; it can be done ${by} ${least}.`;
  return `${won}; the minimum is ${describeBounds(least, most, measure)}.`;
}
