import type { Puzzle } from '@puzzles/engine';
import { useEffect } from 'react';
import { ACTIVITY, endActivity, isRunningAt, runActivity } from '../shell/activity';
import { useComplaints } from '../shell/Alert';
import { read, type Item } from '../store/store';
import { useKept } from '../store/useKept';
import type { BrowserLanguage } from './languages';
import { testSolution, type Ending, type Submission } from './testSolution';
import type { Test } from './verdict';

interface Testing {
  /** The last test of this puzzle in this language. */
  test: Test | undefined;
  isRunning: boolean;
  run: (submission: Submission) => void;
}

export function useTest(puzzle: Puzzle, language: BrowserLanguage): Testing {
  const { complain } = useComplaints();
  const key = `test ${puzzle.name} ${language}`;
  const item: Item<Test | undefined> = { key, lasts: 'tab', initial: undefined };
  const [test, setTest] = useKept(item);
  const isRunning = useKept(ACTIVITY)[0]?.place === 'test';

  useEffect(() => {
    const leave = (): void => endActivity();
    addEventListener('pagehide', leave);
    return () => removeEventListener('pagehide', leave);
  }, []);

  const run = (submission: Submission): void => {
    if (isRunningAt('test')) return;
    const show = (ending: Ending): void => setTest({ ...submission, ...ending });
    complain('test');
    void runActivity('test', 'Testing', async (signal, report) => {
      // A worker that runs out of memory can take the page with it, and nothing is told of that.
      // So this is the verdict from the start, and every other way to end replaces it.
      show({ kind: 'pageDied' });
      signal.addEventListener('abort', () => {
        if (read(item)?.kind === 'pageDied') show({ kind: 'cancelled' });
      });
      try {
        show(await testSolution(puzzle, submission, { signal, report, onFailure: show }));
      } catch (error) {
        setTest(undefined);
        complain('test', error, () => run(submission));
      }
    });
  };
  return { test: isRunning && test?.kind === 'pageDied' ? undefined : test, isRunning, run };
}
