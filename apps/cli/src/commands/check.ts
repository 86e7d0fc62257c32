import { runFile } from '../batch/file';
import type { Run } from '../program/commands';
import { complain } from '../terminal/print';
import { counted, grouped } from '../wording';

export const run: Run = async (puzzle, [path = '-'], flags) => {
  const tally = await runFile('check', puzzle, path, flags);
  if (!tally) return;
  const { ok, mismatch, invalid, stopped } = tally;
  const parts = Object.entries({ ok, mismatched: mismatch, invalid, unknown: stopped })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${grouped(count)} ${word}`);
  complain(`${counted(ok + mismatch + invalid + stopped, 'case')}: ${parts.join(', ')}`);
};
