import type { Puzzle } from '@puzzles/engine';
import { plural } from '@puzzles/reporting';
import { useState, type ReactNode } from 'react';
import { runActivity } from '../shell/activity';
import { ActivityBar } from '../shell/ActivityBar';
import { Alert, faultAttributes, useComplaints } from '../shell/Alert';
import { Button } from '../shell/Button';
import { inWorker } from '../worker/pool';

const MAX_LISTED = 20;

interface Props {
  puzzle: Puzzle;
  onOpen: (position: unknown) => void;
}

export function Paste({ puzzle, onOpen }: Props): ReactNode {
  const { current, complain } = useComplaints();
  const [text, setText] = useState('');
  const [positions, setPositions] = useState<unknown[]>([]);

  const load = (): void => {
    complain('paste');
    runActivity('paste', 'Reading', async (signal) => {
      const pasted = await inWorker(signal, (solver) => solver.read(puzzle.name, text));
      if (!pasted) return;
      const { positions, faults } = pasted;
      setPositions(positions);
      if (positions.length > 0) onOpen(positions[0]);
      if (faults.length > 0) {
        const others = faults.length > 1 ? ` (and ${plural(faults.length - 1, 'more fault')})` : '';
        complain('paste', faults[0] + others);
      } else if (positions.length === 0) complain('paste', 'There is no case in this text.');
    }).catch((error: unknown) => complain('paste', error));
  };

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
          onChange={(event) => setText(event.target.value)}
        />
        <Button label="Load" onPress={load} />
      </div>
      <ActivityBar place="paste" />
      <Alert place="paste" />
      {positions.length > 1 && (
        <>
          <p className="found">
            {plural(positions.length, 'case')} found
            {positions.length > MAX_LISTED && `; the first ${MAX_LISTED} are`}:
          </p>
          <ul className="cases">
            {positions.slice(0, MAX_LISTED).map((position, index) => (
              <li key={index}>
                <button type="button" onClick={() => onOpen(position)}>
                  {puzzle.describe(position)}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
