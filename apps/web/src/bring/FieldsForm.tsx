import { useRef, type ReactNode } from 'react';
import type { Draft } from '../address/draft';
import type { Address } from '../address/useAddress';
import { Alert, faultAttributes, useComplaints } from '../shell/Alert';
import { capitalize, toLabel } from '../wording';

/** The case as text. The board and the address follow every keystroke. */
export function FieldsForm({
  draft,
  onOpen,
}: {
  draft: Draft;
  onOpen: Address['open'];
}): ReactNode {
  const { current } = useComplaints();
  // Back takes away all that was typed during one stay in a field.
  const stay = useRef(0);
  return (
    <div className="fields">
      <Alert place="link" />
      {draft.puzzle.fields.map(({ name, description }) => (
        <div key={name}>
          <label htmlFor={`field-${name}`}>{toLabel(name)}</label>
          <input
            id={`field-${name}`}
            type="text"
            title={capitalize(description)}
            placeholder={description}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            value={draft.texts[name]}
            {...faultAttributes(current, `field-${name}`)}
            onFocus={() => stay.current++}
            onChange={({ target }) =>
              onOpen(
                { ...draft, texts: { ...draft.texts, [name]: target.value } },
                `${name} ${stay.current}`,
              )
            }
          />
          <Alert place={`field-${name}`} />
        </div>
      ))}
    </div>
  );
}
