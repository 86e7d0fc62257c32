import { useRef, type ReactNode } from 'react';
import type { Open } from '../address/useAddress';
import type { Visit } from '../address/visit';
import { messageOf, useComplaints } from '../shell/Alert';
import { capitalize, toLabel } from '../wording';

/** The case as text. The board and the address follow every keystroke. */
export function FieldsForm({ visit, onOpen }: { visit: Visit; onOpen: Open }): ReactNode {
  const { draft, reading } = visit;
  const { current } = useComplaints();
  // Back takes away all that was typed during one stay in a field.
  const stay = useRef(0);
  const type = (name: string, text: string): void => {
    onOpen({ ...draft, texts: { ...draft.texts, [name]: text } }, `${name} ${stay.current}`);
  };

  return (
    <div className="fields">
      {draft.puzzle.fields.map(({ name, description }) => {
        const id = `field-${name}`;
        const error = reading.valid
          ? undefined
          : reading.errors.find(({ field }) => field === name);
        return (
          <div key={name}>
            <label htmlFor={id}>{toLabel(name)}</label>
            <input
              id={id}
              type="text"
              title={capitalize(description)}
              placeholder={description}
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              value={draft.texts[name]}
              aria-invalid={error && true}
              aria-describedby={error && `${id}-error`}
              onFocus={() => stay.current++}
              onChange={({ target }) => type(name, target.value)}
            />
            {error && (
              // Every bad field says why, but only one is the page's alert.
              <p
                id={`${id}-error`}
                className="alert"
                role={current?.place === id ? 'alert' : undefined}
              >
                {messageOf(error)}
              </p>
            )}
          </div>
        );
      })}
    </div>
  );
}
