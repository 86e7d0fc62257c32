import type { Puzzle } from '@puzzles/engine';
import { plural } from '@puzzles/reporting';
import { useState, type ReactNode } from 'react';
import { runActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, faultAttributes, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { onDemand } from '../shell/onDemand';
import { TEXT } from '../store/formats';
import { write } from '../store/store';
import { useKept } from '../store/useKept';
import { capitalize } from '../wording';
import { inWorker } from '../worker/pool';
import { loadedOf } from './loaded';
import type { Pasted } from './pasted';

const PastedList = onDemand('The list', async () => (await import('./PastedList')).PastedList);

/** A text may have a fault on every line, and its message should stay short. */
const MAX_TOLD = 5;

interface Props {
  puzzle: Puzzle;
  /** Of the open case. */
  link: string;
  onOpen: (position: unknown) => void;
}

function tell(messages: readonly string[], noun: string): string[] {
  const told = messages.slice(0, MAX_TOLD).map(capitalize);
  const untold = messages.length - told.length;
  return untold > 0 ? [...told, `and ${plural(untold, `more ${noun}`)}`] : told;
}

/** All that went wrong or may have, a line each. */
function troubleOf({ cases, faults, warnings }: Pasted): string | undefined {
  if (cases.length + faults.length === 0) return 'There is no case in this text.';
  return [...tell(faults, 'fault'), ...tell(warnings, 'warning')].join('\n') || undefined;
}

export function Paste({ puzzle, link, onOpen }: Props): ReactNode {
  const { current, complain } = useComplaints();
  const [text, setText] = useKept({
    key: `paste ${puzzle.name}`,
    lasts: 'tab',
    initial: '',
    format: TEXT,
  });
  const loaded = loadedOf(puzzle);
  const [pasted, setPasted] = useKept(loaded.pasted);
  const [isNew, setNew] = useState(false);

  const load = (): void => {
    complain('paste');
    runActivity('paste', 'Reading', async (signal) => {
      const read = await inWorker(signal, (solver) => solver.read(puzzle.name, text));
      if (!read) return;
      // This brings the board into view, so it must come before the list does the same.
      if (read.cases.length > 0) onOpen(read.cases[0].position);
      write(loaded.answers, loaded.answers.initial);
      write(loaded.view, loaded.view.initial);
      setPasted(read);
      setNew(true);
      complain('paste', troubleOf(read));
    }).catch((error: unknown) => complain('paste', error, load));
  };

  // The alert goes with the next thing that the user does, but what it said of the list holds.
  const reminder = pasted?.cases.length && current?.place !== 'paste' && troubleOf(pasted);
  return (
    <>
      <h3>
        <label htmlFor="paste">Paste from {puzzle.judge.name}</label>
      </h3>
      <div className="paste">
        <textarea
          id="paste"
          rows={2}
          spellCheck={false}
          placeholder="An example, a test, JSON or CSV"
          value={text}
          {...faultAttributes(current, 'paste')}
          onChange={({ target }) => setText(target.value)}
        />
        <Button label="Load" onPress={load} />
      </div>
      <ActivityBar place="paste" />
      <Alert place="paste" />
      {reminder ? <p className="note">{reminder}</p> : null}
      {pasted && pasted.cases.length > 0 && (
        <PastedList
          puzzle={puzzle}
          cases={pasted.cases}
          link={link}
          isNew={isNew}
          onOpen={onOpen}
        />
      )}
    </>
  );
}
