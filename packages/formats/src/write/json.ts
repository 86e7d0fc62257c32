import type { Puzzle, Result, Stats, StopReason } from '@puzzles/engine';
import { caseJson, escapeControls } from '@puzzles/engine/solver';

/** A result as `--json` prints it. */
export interface ResultRecord {
  status: Result<unknown>['status'];
  /** The proved minimum, -1, or null when stopped. */
  answer: number | null;
  reason?: StopReason;
  lowerBound?: number;
  upperBound?: number;
  moves?: unknown[];
  input: Readonly<Record<string, unknown>>;
  stats: Stats;
}

/** A result in values that JSON carries. When stopped, `moves` is the best solution found. */
export function resultRecord<P, M>(
  puzzle: Puzzle<P, M>,
  position: P,
  result: Result<M>,
): ResultRecord {
  const input = caseJson(puzzle, position);
  const stats = { ...result.stats, elapsedMs: Math.round(result.stats.elapsedMs * 1000) / 1000 };
  const serialize = (moves: M[]): unknown[] => moves.map((move) => puzzle.serializeMove(move));
  switch (result.status) {
    case 'solved':
      return {
        status: 'solved',
        answer: result.cost,
        moves: serialize(result.moves),
        input,
        stats,
      };
    case 'unsolvable':
      return { status: 'unsolvable', answer: -1, input, stats };
    case 'stopped': {
      const { reason, lowerBound, best } = result;
      const found = best && { upperBound: best.cost, moves: serialize(best.moves) };
      return { status: 'stopped', answer: null, reason, lowerBound, ...found, input, stats };
    }
  }
}

/** One line of JSON Lines. The control characters that JSON allows raw are escaped as well. */
export function formatJson(value: object): string {
  return escapeControls(JSON.stringify(value));
}
