import { formatMove } from '../input/parse';
import type { Game } from '../judge/game';
import type { ZumaMove } from '../rules';
import { solveZuma } from '../solve';
import { cleared, insertionsOf, rowOf, startOf, stateAfter, type Move } from './flaw';

function solutionOf(game: Game): ZumaMove[] {
  const result = solveZuma(game);
  return result.status === 'solved' ? result.moves : [];
}

/** The solution that a report prints, which is what an explanation must speak of. */
export function shownSolution(
  game: Game,
  moves: readonly unknown[] = solutionOf(game),
): { move: Move; text: string }[] {
  let before = startOf(game, {});
  return (moves as readonly ZumaMove[]).flatMap((shown) => {
    const row = rowOf({ ...shown, before, kind: 'stray' });
    const insertion = insertionsOf(before, true).find(
      (each) => each.color === shown.color && rowOf(each) === row,
    );
    if (!insertion) return [];
    const move = { ...insertion, board: cleared(row) };
    before = stateAfter(move);
    return { move, text: formatMove(shown) };
  });
}
