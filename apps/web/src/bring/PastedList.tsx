import type { Puzzle } from '@puzzles/engine';
import { formatCount, plural } from '@puzzles/reporting';
import { useMemo, useState, type ReactNode } from 'react';
import { linkTo } from '../address/link';
import { Button } from '../shell/Button';
import { compare, describeAgreement, describeOurs, type Agreement } from './comparison';
import type { PastedCase } from './pasted';
import { useAnswers } from './useAnswers';

const PAGE = 100;
const MARKS: Record<Agreement, string> = { agrees: '✓ agrees', differs: '✕ differs', open: '' };

interface Props {
  puzzle: Puzzle;
  cases: readonly PastedCase[];
  /** Of the open case. */
  link: string;
  onOpen: (position: unknown) => void;
}

/** The cases of a paste, a page at a time, each with the answer given for it and ours. */
export function PastedList({ puzzle, cases, link, onOpen }: Props): ReactNode {
  const [from, setFrom] = useState(0);
  const [onlyDifferent, setOnlyDifferent] = useState(false);
  const answered = useMemo(() => cases.filter(({ expected }) => expected !== undefined), [cases]);
  const wanted = useMemo(
    () => [...cases.slice(from, from + PAGE), ...answered],
    [cases, from, answered],
  );
  const answers = useAnswers(puzzle, wanted);
  const agreementOf = (each: PastedCase): Agreement | undefined => {
    const ours = answers.get(each);
    return ours && each.expected !== undefined ? compare(each.expected, ours) : undefined;
  };

  const different = answered.filter((each) => agreementOf(each) === 'differs');
  const listed = onlyDifferent ? different : cases;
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
            onChange={({ target }) => {
              setOnlyDifferent(target.checked);
              setFrom(0);
            }}
          />{' '}
          Only those that differ
        </label>
      )}
      <ul key={from} className="cases" aria-label="Cases found">
        {page.map((each, index) => {
          const { line, position, expected } = each;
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
                ours {describeOurs(answers.get(each))}{' '}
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
