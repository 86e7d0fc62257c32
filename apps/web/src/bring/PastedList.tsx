import type { Puzzle } from '@puzzles/engine';
import { formatCount, plural } from '@puzzles/reporting';
import { useEffect, useMemo, type ReactNode } from 'react';
import { linkTo } from '../address/link';
import { Button } from '../shell/Button';
import { reveal } from '../shell/reveal';
import { useKept } from '../store/useKept';
import { compare, describeAgreement, describeOurs, type Agreement } from './comparison';
import { loadedOf } from './loaded';
import type { PastedCase } from './pasted';
import { useAnswers, type Row } from './useAnswers';

const PAGE = 100;
const MARKS: Record<Agreement, string> = { agrees: '✓ agrees', differs: '✕ differs', open: '' };

interface Props {
  puzzle: Puzzle;
  cases: readonly PastedCase[];
  /** Of the open case. */
  link: string;
  /** Whether it has just been loaded, as against found again on a later visit. */
  isNew: boolean;
  onOpen: (position: unknown) => void;
}

/** The cases of a paste, a page at a time, each with the answer given for it and ours. */
export function PastedList({ puzzle, cases, link, isNew, onOpen }: Props): ReactNode {
  const [{ from, onlyDifferent }, setView] = useKept(loadedOf(puzzle).view);
  const setFrom = (first: number): void => setView({ from: first, onlyDifferent });
  const rows = useMemo(() => cases.map((each, index): Row => ({ ...each, index })), [cases]);
  const answered = useMemo(() => rows.filter(({ expected }) => expected !== undefined), [rows]);
  const wanted = useMemo(
    () => [...rows.slice(from, from + PAGE), ...answered],
    [rows, from, answered],
  );
  const answers = useAnswers(puzzle, wanted);
  const agreementOf = ({ index, expected }: Row): Agreement | undefined => {
    const ours = answers[index];
    return ours && expected !== undefined ? compare(expected, ours) : undefined;
  };

  useEffect(() => {
    if (isNew && cases.length > 1) reveal('.pasted', '#alert');
  }, [isNew, cases]);

  const different = answered.filter((each) => agreementOf(each) === 'differs');
  const listed = onlyDifferent ? different : rows;
  const page = listed.slice(from, from + PAGE);
  return (
    <div className="pasted">
      <p>
        {plural(cases.length, 'case')} found.{' '}
        {answered.length > 0 && describeAgreement(answered.map(agreementOf))}
      </p>
      {different.length > 0 && cases.length > 1 && (
        <label>
          <input
            type="checkbox"
            checked={onlyDifferent}
            onChange={({ target }) => setView({ from: 0, onlyDifferent: target.checked })}
          />{' '}
          Only those that differ
        </label>
      )}
      <ul key={from} className="cases" aria-label="Cases found">
        {page.map((each) => {
          const { index, line, position, expected } = each;
          const agreement = agreementOf(each);
          return (
            <li key={index}>
              <button
                type="button"
                aria-current={linkTo(puzzle, position) === link}
                onClick={() => onOpen(position)}
              >
                <b>{puzzle.describe(position)}</b> Line {formatCount(line)}:{' '}
                {expected !== undefined && `given ${expected}, `}
                ours {describeOurs(answers[index])}{' '}
                {agreement && <strong className={agreement}>{MARKS[agreement]}</strong>}
              </button>
            </li>
          );
        })}
      </ul>
      {listed.length > PAGE && (
        <div className="pager">
          <Button
            label="Previous cases"
            icon="left"
            look="icon"
            unavailable={from === 0}
            onPress={() => setFrom(from - PAGE)}
          />
          <span aria-live="polite">
            {formatCount(from + 1)} to {formatCount(from + page.length)} of{' '}
            {formatCount(listed.length)}
          </span>
          <Button
            label="Next cases"
            icon="right"
            look="icon"
            unavailable={from + PAGE >= listed.length}
            onPress={() => setFrom(from + PAGE)}
          />
        </div>
      )}
    </div>
  );
}
