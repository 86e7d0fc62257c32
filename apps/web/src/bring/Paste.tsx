import type { Puzzle } from '@puzzles/engine';
import { plural } from '@puzzles/reporting';
import { useState, type ReactNode } from 'react';
import { runActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, faultAttributes, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { savedText, saveText } from '../shell/session';
import { useKept } from '../shell/useKept';
import { capitalize } from '../wording';
import { inWorker } from '../worker/pool';
import type { Pasted } from './pasted';
import { PastedList } from './PastedList';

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
  const textKey = `paste ${puzzle.name}`;
  const [text, setText] = useState(() => savedText(textKey) ?? '');
  const [{ pasted, turn }, setLoaded] = useKept<{ pasted?: Pasted; turn: number }>(
    `pasted ${puzzle.name}`,
    { turn: 0 },
  );

  const load = (): void => {
    complain('paste');
    runActivity('paste', 'Reading', async (signal) => {
      const read = await inWorker(signal, (solver) => solver.read(puzzle.name, text));
      if (!read) return;
      setLoaded({ pasted: read, turn: turn + 1 });
      if (read.cases.length > 0) onOpen(read.cases[0].position);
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
          onChange={({ target }) => {
            setText(target.value);
            saveText(textKey, target.value);
          }}
        />
        <Button label="Load" onPress={load} />
      </div>
      <ActivityBar place="paste" />
      <Alert place="paste" />
      {reminder ? <p className="note">{reminder}</p> : null}
      {pasted && pasted.cases.length > 0 && (
        <PastedList key={turn} puzzle={puzzle} cases={pasted.cases} link={link} onOpen={onOpen} />
      )}
    </>
  );
}
