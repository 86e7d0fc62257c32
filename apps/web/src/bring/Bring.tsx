import './bring.css';
import type { ReactNode } from 'react';
import { draftOf, type Draft } from '../address/draft';
import { formatLink } from '../address/link';
import type { Address } from '../address/useAddress';
import { toLabel } from '../wording';
import { FieldsForm } from './FieldsForm';
import { Generate } from './Generate';
import { Paste } from './Paste';

interface Props {
  draft: Draft;
  link: string;
  onOpen: Address['open'];
}

export function Bring({ draft, link, onOpen }: Props): ReactNode {
  const { puzzle } = draft;
  const openPosition = (position: unknown): void => {
    onOpen(draftOf(puzzle, puzzle.format(position)));
  };
  return (
    <section className="bring card" aria-labelledby="bring">
      <h2 id="bring">Bring a puzzle</h2>
      <FieldsForm draft={draft} onOpen={onOpen} />
      <Paste puzzle={puzzle} onOpen={openPosition} />
      <Generate puzzle={puzzle} onOpen={openPosition} />
      <h3>Learn one idea</h3>
      <ul className="cases">
        {puzzle.examples.map(({ name, description, fields }) => {
          const href = formatLink(draftOf(puzzle, fields));
          return (
            <li key={name}>
              <a href={href} aria-current={href === link} onClick={() => scrollTo(0, 0)}>
                <b>{toLabel(name)}</b> <span>{description}</span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
