import type { Puzzle } from '@puzzles/engine';
import { boundsOf } from '@puzzles/reporting';
import { useEffect, useEffectEvent, useState } from 'react';
import { useComplaints } from '../shell/Alert';
import { useKept } from '../store/useKept';
import { solveInWorker } from '../worker/solveInWorker';
import { loadedOf, type Answers } from './loaded';
import type { PastedCase } from './pasted';

const LIMIT_MS = 1500;
/** A long list is drawn again this often, rather than after every case. */
const REFRESH_MS = 200;

/** A case, with its place in the list. */
export interface Row extends PastedCase {
  index: number;
}

/** Our answers to `wanted`, found in its order in the background. */
export function useAnswers(puzzle: Puzzle, wanted: readonly Row[]): Answers {
  const { complain } = useComplaints();
  const [answers, setAnswers] = useKept(loadedOf(puzzle).answers);
  const [attempt, setAttempt] = useState(0);

  const solveAll = useEffectEvent(async (rows: readonly Row[], signal: AbortSignal) => {
    const found = { ...answers };
    const refresh = (): void => setAnswers({ ...found });
    const timer = setInterval(refresh, REFRESH_MS);
    try {
      for (const { index, position } of rows) {
        if (index in found) continue;
        const result = await solveInWorker(puzzle, position, { timeLimitMs: LIMIT_MS, signal });
        if (!result) return;
        found[index] = boundsOf(result);
      }
      refresh();
    } catch (error) {
      complain('paste', error, () => setAttempt(attempt + 1));
    } finally {
      clearInterval(timer);
    }
  });
  useEffect(() => {
    const controller = new AbortController();
    void solveAll(wanted, controller.signal);
    return () => controller.abort();
  }, [wanted, attempt]);
  return answers;
}
