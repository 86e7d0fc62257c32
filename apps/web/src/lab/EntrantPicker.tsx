import { ALGORITHMS } from '@puzzles/engine';
import { memoNames } from '@puzzles/reporting';
import type { ReactNode } from 'react';
import { ALGORITHM_NAMES, type Entrant, type Field } from './entrants';

const MEMOS = memoNames();

interface Props {
  field: Field;
  chosen: readonly Entrant[];
  onChange: (chosen: readonly Entrant[]) => void;
}

/** The table of algorithms and memos, with a box at each pair that makes sense. */
export function EntrantPicker({ field: { tuned, classic }, chosen, onChange }: Props): ReactNode {
  const isChosen = (entrant: Entrant): boolean => chosen.some(({ name }) => name === entrant.name);
  const box = (entrant: Entrant, label?: string): ReactNode => (
    <input
      type="checkbox"
      aria-label={label}
      checked={isChosen(entrant)}
      onChange={({ target }) =>
        onChange(
          (tuned ? [tuned, ...classic] : classic).filter((each) =>
            each === entrant ? target.checked : isChosen(each),
          ),
        )
      }
    />
  );
  return (
    <>
      {tuned && <label className="tuned">{box(tuned)} This puzzle’s own tuned method</label>}
      <table className="pairs" aria-label="Algorithms and memos">
        <thead>
          <tr>
            <th scope="col">Memo:</th>
            {MEMOS.map((memo) => (
              <th key={memo} scope="col">
                {memo}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ALGORITHMS.map((algorithm) => (
            <tr key={algorithm}>
              <th scope="row">{ALGORITHM_NAMES[algorithm]}</th>
              {MEMOS.map((memo) => {
                const entrant = classic.find(
                  ({ options }) => options.algorithm === algorithm && options.memo === memo,
                );
                return <td key={memo}>{entrant ? box(entrant, entrant.name) : '–'}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
