import { allowedMemos, type Algorithm, type MemoName, type Puzzle } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';
import { classicPairs, type Method } from '@puzzles/reporting';

/** One way to search. */
export interface Entrant {
  name: string;
  options: Pick<Method, 'algorithm' | 'memo'>;
}

export const ALGORITHM_NAMES: Record<Algorithm, string> = {
  bfs: 'BFS',
  dfs: 'DFS',
  iddfs: 'IDDFS',
  dijkstra: 'Dijkstra',
  astar: 'A*',
  idastar: 'IDA*',
};

/** An algorithm of the engine with one of its memos. */
export interface ClassicEntrant extends Entrant {
  options: { algorithm: Algorithm; memo: MemoName };
}

export const TUNED: Entrant = { name: 'Tuned', options: { algorithm: 'auto' } };

/** Every pair that the engine allows. */
export const CLASSIC: readonly ClassicEntrant[] = classicPairs().map((options) => ({
  name: `${ALGORITHM_NAMES[options.algorithm]} · ${options.memo}`,
  options,
}));

/** The searches that suit one puzzle. */
export interface Field {
  /** Only a puzzle with a solver of its own has one. */
  tuned: Entrant | undefined;
  classic: readonly ClassicEntrant[];
  /** One algorithm of each family, under its default memo. The simplest comes first. */
  usual: readonly ClassicEntrant[];
  /** Who races at first. */
  first: readonly Entrant[];
}

export function fieldFor(puzzle: Puzzle): Field {
  const definition = definitionOf(puzzle);
  const problem = definition?.problem(puzzle.parse(puzzle.examples[0].fields) as object) ?? {};
  const hasCosts = 'cost' in problem || 'successors' in problem;
  const countsMoves = (algorithm: Algorithm): boolean =>
    algorithm === 'bfs' || algorithm === 'iddfs';
  const classic = CLASSIC.filter(({ options }) => !(hasCosts && countsMoves(options.algorithm)));
  const families: Algorithm[] = [hasCosts ? 'dijkstra' : 'bfs', 'dfs', 'astar', 'idastar'];
  const usual = families.flatMap((algorithm) =>
    classic.filter(
      ({ options }) =>
        options.algorithm === algorithm && options.memo === allowedMemos(algorithm)[0],
    ),
  );
  const tuned = definition ? undefined : TUNED;
  return { tuned, classic, usual, first: tuned ? [tuned, ...usual] : usual };
}
