import './bring.css';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { draftOf } from '../address/draft';
import type { Open } from '../address/useAddress';
import type { Visit } from '../address/visit';
import { reveal } from '../shell/reveal';
import { FieldsForm } from './FieldsForm';
import { Generate } from './Generate';
import { Paste } from './Paste';
import { presetsOf } from './presets';

/** On a phone the board lies above this panel, and a case would open out of sight. */
function showBoard(): void {
  reveal('.stage', '.stage > .table');
}

export function Bring({ visit, onOpen }: { visit: Visit; onOpen: Open }): ReactNode {
  const { puzzle } = visit.draft;
  const openPosition = (position: unknown): void => {
    // The new board must be drawn first, as it may be of another height.
    flushSync(() => onOpen(draftOf(puzzle, puzzle.format(position))));
    showBoard();
  };
  return (
    <section className="bring card" aria-labelledby="bring">
      <h2 id="bring">Bring a puzzle</h2>
      <FieldsForm visit={visit} onOpen={onOpen} />
      <Paste puzzle={puzzle} link={visit.link} onOpen={openPosition} />
      <Generate puzzle={puzzle} onOpen={openPosition} />
      <h3>Learn one idea</h3>
      <ul className="cases">
        {presetsOf(visit).map(({ title, description, href, open }) => (
          <li key={title}>
            <a href={href} aria-current={open} onClick={showBoard}>
              <b>{title}</b> <span>{description}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
