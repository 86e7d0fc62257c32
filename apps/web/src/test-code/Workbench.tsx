import type { Puzzle } from '@puzzles/engine';
import { formatTime } from '@puzzles/reporting';
import { useId, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { currentActivity, runActivity, watchActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { useKept } from '../shell/useKept';
import { readCode, replaceCode, slotOf, useCode } from './code';
import { Editor } from './Editor';
import type { BrowserLanguage } from './languages';
import { Report } from './Report';
import { store } from './storage';
import { testSolution } from './testSolution';
import { wasUnfinished, withNote } from './unfinished';
import { markOf, type Test } from './verdict';

const TIME_LIMITS_MS = [1000, 5000, 15_000, 60_000];

interface Props {
  puzzle: Puzzle;
  language: BrowserLanguage;
}

/** The editor, its buttons and the report on the last test. */
export function Workbench({ puzzle, language }: Props): ReactNode {
  const { complain } = useComplaints();
  const slot = slotOf(puzzle, language);
  const { starter, sample } = slot;
  const { code, aside, isUnsaved } = useCode(slot);
  const [timeLimitMs, setTimeLimitMs] = useKept('test time limit', TIME_LIMITS_MS[1]);
  const [test, setTest] = useKept<Test | undefined>(`test ${slot.key}`, () =>
    wasUnfinished(slot.key) ? { kind: 'pageDied', language, code, timeLimitMs } : undefined,
  );
  const isRunning = useSyncExternalStore(watchActivity, () => currentActivity()?.place === 'test');
  const isStale = test !== undefined && test.code !== code;
  const mark = useMemo(() => (test && !isStale ? markOf(test) : undefined), [test, isStale]);
  const keysId = useId();

  const run = (): void => {
    if (currentActivity()?.place === 'test') return;
    const submission = { language, code: readCode(slot), timeLimitMs };
    complain('test');
    setTest(undefined);
    runActivity('test', 'Testing', async (signal, report) => {
      const ending = await withNote(slot.key, () =>
        testSolution(puzzle, submission, signal, report),
      );
      setTest({ ...submission, ...ending });
    }).catch((error: unknown) => complain('test', error, run));
  };

  return (
    <>
      <label className="time-limit">
        Time for a case
        <select value={timeLimitMs} onChange={({ target }) => setTimeLimitMs(Number(target.value))}>
          {TIME_LIMITS_MS.map((ms) => (
            <option key={ms} value={ms}>
              {formatTime(ms)}
            </option>
          ))}
        </select>
      </label>
      <div className="test-start">
        <Button label="Test" icon="play" look="primary" unavailable={isRunning} onPress={run} />
        <ActivityBar place="test" />
      </div>
      <div className="test-source">
        <Editor
          language={language}
          code={code}
          mark={mark}
          describedBy={keysId}
          onChange={(text) => store(slot.key, text)}
          onSubmit={run}
        />
        {isUnsaved && (
          <p className="caution">This browser will not keep your code: a reload loses it.</p>
        )}
        <div className="test-texts">
          {sample !== undefined && (
            <Button label="Try a wrong sample" onPress={() => replaceCode(slot, sample)} />
          )}
          <Button label="Start afresh" onPress={() => replaceCode(slot, starter)} />
          {aside !== undefined && (
            <Button label="Bring my code back" onPress={() => replaceCode(slot, aside)} />
          )}
        </div>
        <p id={keysId} className="editor-keys">
          Ctrl + Enter runs the test. While you edit, Tab indents; Esc and then Tab moves on.
        </p>
      </div>
      <Report puzzle={puzzle} test={test} isRunning={isRunning} isStale={isStale}>
        <Alert place="test" />
      </Report>
    </>
  );
}
