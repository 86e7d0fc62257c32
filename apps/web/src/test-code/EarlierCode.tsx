import { plural } from '@puzzles/reporting';
import type { ReactNode } from 'react';
import { Button } from '../shell/Button';
import { useKept } from '../store/useKept';
import { earlierCode, replaceCode, type Slot } from './code';

/** The way back to the user's code that was replaced. Each press of the button goes further back. */
export function EarlierCode({ slot }: { slot: Slot }): ReactNode {
  const [code] = useKept(slot.code);
  useKept(slot.history);
  const earlier = earlierCode(slot);
  const others = earlier.filter((text) => text !== code);
  if (others.length === 0) return null;
  const next = earlier[(earlier.indexOf(code) + 1) % earlier.length];
  return (
    <>
      <Button label="Bring my code back" onPress={() => replaceCode(slot, next)} />
      {others.length > 1 && (
        <details className="earlier-code">
          <summary>{plural(others.length, 'earlier version')}</summary>
          <ol>
            {others.map((text, index) => (
              <li key={text}>
                <pre tabIndex={0}>{text}</pre>
                <Button label={`Restore ${index + 1}`} onPress={() => replaceCode(slot, text)} />
              </li>
            ))}
          </ol>
        </details>
      )}
    </>
  );
}
