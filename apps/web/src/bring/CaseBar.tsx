import './bring.css';
import type { ReactNode } from 'react';
import type { Open } from '../address/useAddress';
import type { Visit } from '../address/visit';
import { FieldsForm } from './FieldsForm';
import { presetsOf } from './presets';

/** The open case and the presets in little room, for a tab that has no board. */
export function CaseBar({ visit, onOpen }: { visit: Visit; onOpen: Open }): ReactNode {
  return (
    <section className="case-bar card" aria-label="The puzzle">
      <FieldsForm visit={visit} onOpen={onOpen} />
      <ul aria-label="Presets">
        {presetsOf(visit).map(({ title, description, href, open }) => (
          <li key={title}>
            <a href={href} title={description} aria-current={open}>
              {title}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
