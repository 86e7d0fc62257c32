import type { Puzzle } from '@puzzles/engine';
import { describeStress } from '@puzzles/stress';
import { useEffect, useRef, type ReactNode } from 'react';
import { Status } from '../play/Status';
import type { Verdict } from '../play/verdict';
import { Button } from '../shell/Button';
import { capitalize } from '../wording';
import { FailingCase } from './FailingCase';
import { withoutFile } from './lines';
import { Speed } from './Speed';
import { adviceOf, verdictOf, type Test } from './verdict';

const UNTESTED: Verdict = { tone: 'open', text: 'No verdict yet.' };
const RUNNING: Verdict = { tone: 'waiting', text: 'Running your code…' };

interface Props {
  puzzle: Puzzle;
  test: Test | undefined;
  isRunning: boolean;
  /** Whether the code has been changed since the test. */
  isStale: boolean;
  /** Tests again, with a report on speed. */
  onSpeed: () => void;
  children: ReactNode;
}

function Findings({ puzzle, test }: { puzzle: Puzzle; test: Test }): ReactNode {
  const wording = test.kind === 'judged' ? describeStress(puzzle, test.result) : undefined;
  const notes = (
    <>
      {[...(wording?.notes ?? []), ...adviceOf(puzzle, test)].map((note) => (
        <p key={note}>{note}</p>
      ))}
      {test.prints?.map(({ where, text }) => (
        <details key={where} className="printed" open>
          <summary>What your code printed {where}</summary>
          <pre tabIndex={0}>{text}</pre>
        </details>
      ))}
      {wording?.speed && <Speed {...wording.speed} />}
    </>
  );
  if (test.kind === 'judged' && test.result.failure && wording?.failure) {
    return (
      <FailingCase puzzle={puzzle} failure={test.result.failure} wording={wording.failure}>
        {notes}
      </FailingCase>
    );
  }
  return (
    <>
      {test.kind === 'refused' && (
        <p role="alert" className="thrown">
          {capitalize(withoutFile(test.reason))}
        </p>
      )}
      {test.kind === 'notRun' && <p className="cause">{capitalize(withoutFile(test.reason))}</p>}
      {notes}
    </>
  );
}

export function Report({ puzzle, test, isRunning, isStale, onSpeed, children }: Props): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  const shownAtFirst = useRef(test);
  // On a phone the report lies below the editor.
  useEffect(() => {
    if (test && test !== shownAtFirst.current) top.current?.scrollIntoView({ block: 'nearest' });
  }, [test]);

  const pending = isRunning ? RUNNING : UNTESTED;
  return (
    <div className="test-report">
      <div ref={top} className="test-verdict">
        <Status verdict={test ? verdictOf(puzzle, test) : pending} />
      </div>
      {children}
      {isStale && test?.kind !== 'cancelled' && (
        <p className="caution">The code has changed since this verdict.</p>
      )}
      {test ? (
        <Findings puzzle={puzzle} test={test} />
      ) : (
        <p className="test-method">
          Your function is called on cases that were chosen to expose mistakes, and then on
          generated ones. Each answer is compared with the proved minimum. A case that fails is made
          smaller and played here, and a known mistake is named.
        </p>
      )}
      {test?.kind === 'judged' && !test.result.failure && !test.result.speed && (
        <div className="test-texts">
          <Button label="Report on its speed" onPress={onSpeed} />
        </div>
      )}
    </div>
  );
}
