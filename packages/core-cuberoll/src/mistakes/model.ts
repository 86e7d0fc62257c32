import type { MistakeVersion } from '@puzzles/engine';
import { freeRange, isWithin, type Game } from '../judge/game';
import { formatRoll, holeOnTheWay } from '../rules';
import { solveCubeRoll } from '../solve';
import { solveFlawed, type Flaw, type Roll } from './flaw';

/** One wrong program. */
export type Model = MistakeVersion<Game>;

export const answerWith = (game: Game, flaw: Flaw): number => solveFlawed(game, flaw)?.length ?? -1;

export const listRolls = (rolls: readonly number[]): string => rolls.map(formatRoll).join(' ');

/** The solution that a report prints, which is what an explanation must speak of. Empty if there is none. */
export function shownSolution(game: Game, moves?: readonly unknown[]): number[] {
  if (moves) return moves.map(Number);
  const result = solveCubeRoll(game);
  return result.status === 'solved' ? result.moves.map(Number) : [];
}

function played({ start }: Game, rolls: readonly number[]): Roll[] {
  return rolls.map((by, index) => ({
    from: rolls.slice(0, index).reduce((cell, each) => cell + each, start),
    by,
  }));
}

/** A program that leaves out legal rolls. `need` names what it leaves out. */
export function leavingOut(flaw: Flaw, need: string): Model {
  const { range = freeRange, longestRoot = Infinity, allows } = flaw;
  return {
    answer: (game) => answerWith(game, flaw),
    explain(game, moves) {
      const missed = played(game, shownSolution(game, moves)).find(
        (roll) =>
          !isWithin(roll.from + roll.by, range(game)) ||
          Math.abs(roll.by) > longestRoot ** 2 ||
          allows?.(roll, game) === false,
      );
      const example =
        missed && `, such as the one from ${missed.from} to ${missed.from + missed.by}`;
      return `Here the shortest solution needs ${need}${example ?? ''}.`;
    },
  };
}

/** A program that takes other cells to be free than those that are. */
export function misreading(range: NonNullable<Flaw['range']>, allows?: Flaw['allows']): Model {
  return {
    answer: (game) => answerWith(game, { range, allows }),
    explain(game, moves) {
      const rolls = solveFlawed(game, { range, allows }) ?? [];
      for (const { from, by } of played(game, rolls)) {
        const hole = holeOnTheWay(from, from + by, game.holes);
        if (hole !== undefined) {
          return `Here it finds a way such as ${listRolls(rolls)}, which touches the hole at ${hole}.`;
        }
      }
      return `Here it misses ${listRolls(shownSolution(game, moves))}, which touches no hole.`;
    },
  };
}
