import type { Puzzle } from '@puzzles/engine';
import { formatTime } from '@puzzles/reporting';
import { useId, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert } from '../shell/Alert';
import { Button } from '../shell/Button';
import { isSaved, read, watch } from '../store/store';
import { useKept } from '../store/useKept';
import { usePreference } from '../store/usePreference';
import { replaceCode, slotOf } from './code';
import { EarlierCode } from './EarlierCode';
import { Editor } from './Editor';
import type { BrowserLanguage } from './languages';
import { Report } from './Report';
import { useTest } from './useTest';
import { markOf } from './verdict';

const TIME_LIMITS_MS = [1000, 5000, 15_000, 60_000];
const TIME_LIMIT = { key: 'test:time limit', initial: TIME_LIMITS_MS[1] };

interface Props {
  puzzle: Puzzle;
  language: BrowserLanguage;
  /** Stands above the editor. */
  children: ReactNode;
}

/** The editor, its buttons and the report on the last test. */
export function Workbench({ puzzle, language, children }: Props): ReactNode {
  const slot = slotOf(puzzle, language);
  const { sample } = slot;
  const [code, setCode] = useKept(slot.code);
  const isUnsaved = useSyncExternalStore(
    watch,
    () => !isSaved(slot.code) || !isSaved(slot.history),
  );
  const [timeLimitMs, setTimeLimitMs] = usePreference(TIME_LIMIT);
  const { test, isRunning, run } = useTest(puzzle, language);
  const isStale = test !== undefined && test.code !== code;
  const mark = useMemo(() => (test && !isStale ? markOf(test) : undefined), [test, isStale]);
  const keysId = useId();
  const submit = (speed?: 'always'): void =>
    run({ language, code: read(slot.code), timeLimitMs, speed });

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
        <Button
          label="Test"
          icon="play"
          look="primary"
          unavailable={isRunning}
          onPress={() => submit()}
        />
        <ActivityBar place="test" />
      </div>
      <div className="test-source">
        {children}
        <Editor
          language={language}
          code={code}
          mark={mark}
          describedBy={keysId}
          onEdit={setCode}
          onReplace={(text) => replaceCode(slot, text)}
          onSubmit={submit}
        />
        {isUnsaved && (
          <p className="caution">This browser will not keep your code: a reload loses it.</p>
        )}
        <div className="test-texts">
          {sample !== undefined && (
            <Button label="Try a wrong sample" onPress={() => replaceCode(slot, sample)} />
          )}
          <Button label="Start afresh" onPress={() => replaceCode(slot, slot.code.initial)} />
          <EarlierCode slot={slot} />
        </div>
        <p id={keysId} className="editor-keys">
          Ctrl + Enter runs the test. While you edit, Tab indents; Esc and then Tab moves on.
        </p>
      </div>
      <Report
        puzzle={puzzle}
        test={test}
        isRunning={isRunning}
        isStale={isStale}
        onSpeed={() => submit('always')}
      >
        <Alert place="test" />
      </Report>
    </>
  );
}
