import { ALGORITHMS } from '@puzzles/engine';
import type { ReactNode } from 'react';
import { ALGORITHM_NAMES, TUNED } from './entrants';
import { ALGORITHM_LESSONS, MEMO_LESSONS, TERMS, TUNED_LESSON } from './lessons';

const SECTIONS = {
  Glossary: Object.entries(TERMS),
  Algorithms: [
    ...ALGORITHMS.map((algorithm) => [ALGORITHM_NAMES[algorithm], ALGORITHM_LESSONS[algorithm]]),
    [TUNED.name, TUNED_LESSON],
  ],
  Memos: Object.entries(MEMO_LESSONS),
};

export function Glossary(): ReactNode {
  return (
    <div className="card glossary">
      {Object.entries(SECTIONS).map(([heading, entries]) => (
        <div key={heading}>
          <h2>{heading}</h2>
          <dl>
            {entries.map(([term, meaning]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
