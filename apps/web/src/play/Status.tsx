import type { ReactNode } from 'react';
import type { Verdict } from './verdict';

const MARKS: Record<Verdict['tone'], string> = {
  waiting: '…',
  good: '✓',
  won: '★',
  lost: '✕',
  open: '?',
};

export function Status(props: { verdict: Verdict; children?: ReactNode }): ReactNode {
  const { tone, text } = props.verdict;
  return (
    <div className={`verdict ${tone}`}>
      <span className="mark" aria-hidden="true" data-mark={MARKS[tone]} />
      <p role="status">{text}</p>
      {props.children}
    </div>
  );
}
