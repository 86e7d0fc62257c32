import { mayBeGrouped } from '@puzzles/formats';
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
      {draft.puzzle.fields.map(({ name, kind, description }) => {
        const id = `field-${name}`;
        const text = draft.texts[name];
        const error = reading.valid
          ? undefined
          : reading.errors.find(({ field }) => field === name);
        // `1,500` is a valid list of two, but its author may have meant one number.
        const doubtful = !error && kind === 'integers' && mayBeGrouped(text.trim());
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
              value={text}
              aria-invalid={error && true}
              aria-describedby={error || doubtful ? `${id}-remark` : undefined}
              onFocus={() => stay.current++}
              onChange={({ target }) => type(name, target.value)}
            />
            {doubtful && (
              <p id={`${id}-remark`} className="remark">
                Read as {text.split(',').length} {name}, not as one number.
              </p>
            )}
            {error && (
              // Every bad field says why, but only one is the page's alert.
              <p
                id={`${id}-remark`}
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
