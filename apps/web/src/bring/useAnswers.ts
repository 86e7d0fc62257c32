import type { Outcome, Puzzle } from '@puzzles/engine';
import { useEffect, useEffectEvent, useState } from 'react';
import { useComplaints } from '../shell/Alert';
import { solveInWorker } from '../worker/solveInWorker';
import type { PastedCase } from './pasted';

const LIMIT_MS = 1500;
/** A long list is drawn again this often, rather than after every case. */
const REFRESH_MS = 200;

type Answers = ReadonlyMap<PastedCase, Outcome<unknown>>;

/** Our answers to `wanted`, found in its order in the background. */
export function useAnswers(puzzle: Puzzle, wanted: readonly PastedCase[]): Answers {
  const { complain } = useComplaints();
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [attempt, setAttempt] = useState(0);

  const solveAll = useEffectEvent(async (cases: readonly PastedCase[], signal: AbortSignal) => {
    const found = new Map(answers);
    const refresh = (): void => setAnswers(new Map(found));
    const timer = setInterval(refresh, REFRESH_MS);
    try {
      for (const each of cases) {
        if (found.has(each)) continue;
        const result = await solveInWorker(puzzle, each.position, {
          timeLimitMs: LIMIT_MS,
          signal,
        });
        if (!result) return;
        found.set(each, result);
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
