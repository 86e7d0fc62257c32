import { allowedMemos, type Algorithm, type MemoName } from '@puzzles/engine';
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

export function classicEntrant(algorithm: Algorithm, memo: MemoName): Entrant | undefined {
  return CLASSIC.find(({ options }) => options.algorithm === algorithm && options.memo === memo);
}

/** The tuned path, and one algorithm of each family under its default memo. */
export const FIRST_FIELD: readonly Entrant[] = [
  TUNED,
  ...(['bfs', 'dfs', 'astar', 'idastar'] as const).flatMap(
    (algorithm) => classicEntrant(algorithm, allowedMemos(algorithm)[0]) ?? [],
  ),
];
