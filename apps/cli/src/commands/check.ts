import { formatCount, plural } from '@puzzles/reporting';
import { startOnFile } from '../batch/start';
import { complain } from '../terminal/print';
import type { Run } from './run';

export const run: Run = async (puzzle, [path = '-'], flags) => {
  const tally = await startOnFile('check', puzzle, path, flags);
  if (!tally) return;
  const { ok, mismatch, invalid, stopped } = tally;
  const parts = Object.entries({ ok, mismatched: mismatch, invalid, unknown: stopped })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${formatCount(count)} ${word}`);
  complain(`${plural(ok + mismatch + invalid + stopped, 'case')}: ${parts.join(', ')}`);
};
