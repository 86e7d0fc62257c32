/** Mistakes in what vanishes after a move. Their answers can be too high or too low. */
import type { Mistake } from '@puzzles/engine';
import type { Game } from '../judge/game';
import { cleared, rowOf, solveFlawed, type Flaw, type Move } from './flaw';
import { modelOf, type Model } from './model';
import { shownSolution } from './shown';

type Cascade = NonNullable<Flaw['cascade']>;

const LONG_RUN = /(.)\1\1+/;
const LONG_RUNS = /(.)\1\1+/g;

const named = (board: string): string => (board === '' ? 'an empty board' : board);

/** Points at the first move after which the program's board is not the one that the rules give. */
function explain(game: Game, right: readonly Move[], flaw: Flaw, cascade: Cascade): string {
  const own = solveFlawed(game, flaw);
  if (own && own.length < (right.length || Infinity)) {
    const slip = own.find((move) => move.board !== cleared(rowOf(move)));
    if (slip) {
      const row = rowOf(slip);
      return `Here its solution is not legal: it goes on from ${slip.board}, where the rules turn ${row} into ${named(cleared(row))}.`;
    }
  }
  const missed = right.find((move) => !cascade(rowOf(move), move.index).includes(move.board));
  if (!missed) return 'Here its boards are not the ones that the rules give.';
  const row = rowOf(missed);
  return `Here the solution needs ${row} to become ${named(missed.board)}, but the code stops at ${cascade(row, missed.index)[0]}.`;
}

/** The same cascade in three programs, which try joins and splits, only joins, and every move. */
function versionsOf(cascade: Cascade): Model[] {
  const flaws: Flaw[] = [
    { cascade },
    { cascade, allows: ({ kind }) => kind === 'join' },
    { cascade, strays: true },
  ];
  return flaws.map((flaw) =>
    modelOf(flaw, (game, moves) =>
      explain(
        game,
        shownSolution(game, moves).map(({ move }) => move),
        flaw,
        cascade,
      ),
    ),
  );
}

/** The row, and every board that is left when some of its runs vanish, in any order. */
export function anyWaves(row: string): string[] {
  const rests = [...row.matchAll(LONG_RUNS)].map(
    ({ 0: run, index }) => row.slice(0, index) + row.slice(index + run.length),
  );
  return [...rests.flatMap(anyWaves), row];
}

function withoutThrees(row: string): string {
  const rest = row.replace(/(.)\1\1/, '');
  return rest === row ? row : withoutThrees(rest);
}

/** A join goes to the left of its run, so that run starts at the new ball. */
const ownRun = (row: string, index: number): string =>
  row.slice(0, index) + row.slice(index).replace(/^(.)\1\1+/, '');
const oneWave = (row: string): string => row.replace(LONG_RUN, '');
const onePass = (row: string): string => row.replace(LONG_RUNS, '');

export const CASCADE_MISTAKES: readonly Mistake<Game>[] = [
  {
    name: 'run-waits',
    description:
      'The code probably lets a run of three stay on the board, or moves before a cascade has ended.',
    versions: versionsOf(anyWaves),
  },
  {
    name: 'short-cascade',
    description:
      'The code probably ends a cascade too soon, and leaves a run of three on the board.',
    versions: [
      oneWave,
      onePass,
      ownRun,
      (row: string) => oneWave(oneWave(row)),
      (row: string) => (cleared(row) === '' ? '' : oneWave(row)),
    ].flatMap((cascade) => versionsOf((row, index) => [cascade(row, index)])),
  },
  {
    name: 'exactly-three',
    description: 'The code probably removes exactly three balls, even from a run of four.',
    versions: versionsOf((row) => [withoutThrees(row)]),
  },
];
