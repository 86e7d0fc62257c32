import type { Outcome, Puzzle } from '@puzzles/engine';
import { positionKey } from '@puzzles/engine/solver';
import { measureOf } from '@puzzles/reporting';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { CANCELLED, runActivity } from '../shell/activity';
import { useComplaints } from '../shell/Alert';
import { solveInWorker } from '../worker/solveInWorker';
import { learn, trivialBound, type Knowledge } from './knowledge';
import { describeProgress } from './verdict';

/** The search behind the live note. */
const GLANCE_MS = 1500;
/** So that typing a case does not start a worker for every letter. */
const GLANCE_DELAY_MS = 60;

interface Searches {
  known: (position: unknown) => Outcome<unknown> | undefined;
  /** Searches in the open, with progress and Cancel, and gives `then` all that is known after. */
  search: (position: unknown, timeLimitMs: number, then: (known: Outcome<unknown>) => void) => void;
  /** Whether the short search that is due could not be run. */
  failed: boolean;
}

/** The searches of one game. Its start and its current position get a short one unasked. */
export function useSearches(puzzle: Puzzle, start: unknown, current: unknown): Searches {
  const { complain } = useComplaints();
  const [knowledge, setKnowledge] = useState<Knowledge>(new Map());
  // Searches end between renders, and each must build on what the others have added.
  const latest = useRef(knowledge);
  const known: Searches['known'] = (position) => knowledge.get(positionKey(puzzle, position));

  const add = (position: unknown, outcome: Outcome<unknown>): Outcome<unknown> => {
    latest.current = learn(latest.current, puzzle, position, outcome);
    setKnowledge(latest.current);
    return latest.current.get(positionKey(puzzle, position)) ?? outcome;
  };

  const pending = [current, start].find((each) => !puzzle.isSolved(each) && !known(each));
  const [failedOn, setFailedOn] = useState<unknown>();
  const failed = pending !== undefined && pending === failedOn;

  const glance = useEffectEvent(async (position: unknown, signal: AbortSignal) => {
    try {
      const result = await solveInWorker(puzzle, position, { timeLimitMs: GLANCE_MS, signal });
      if (result) add(position, result);
    } catch (error) {
      setFailedOn(position);
      complain('play', error, () => setFailedOn(undefined));
    }
  });
  useEffect(() => {
    if (pending === undefined || failed) return undefined;
    const controller = new AbortController();
    const timer = setTimeout(() => void glance(pending, controller.signal), GLANCE_DELAY_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [pending, failed]);

  const search: Searches['search'] = (position, timeLimitMs, then) => {
    const before = known(position);
    if (before && before.status !== 'stopped') {
      then(before);
      return;
    }
    runActivity('play', 'Searching', async (signal, report) => {
      let lowerBound = trivialBound(puzzle, position);
      const result = await solveInWorker(puzzle, position, {
        timeLimitMs,
        signal,
        onProgress: (progress) => {
          lowerBound = progress.lowerBound;
          report(describeProgress(progress, measureOf(puzzle, start)));
        },
      });
      if (result) then(add(position, result));
      else if (signal.reason === CANCELLED) {
        then(add(position, { status: 'stopped', reason: 'aborted', lowerBound }));
      }
    }).catch((error: unknown) =>
      complain('play', error, () => search(position, timeLimitMs, then)),
    );
  };
  return { known, search, failed };
}
