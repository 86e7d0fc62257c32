import { useEffect, useRef, useState } from 'react';
import { cancelWrite, writeAddress } from './addressBar';
import type { Draft } from './draft';
import { inTab } from './tabs';
import { followAddressBar, rememberVisit, visitTo, type Visit } from './visit';

/** Opens a case and gives its link. Calls in a row with one `edit` share a history entry. */
export type Open = (draft: Draft, edit?: string) => string;

interface Address {
  visit: Visit;
  /** Why the address could not be followed. `visit` is then the one before. */
  failure: unknown;
  open: Open;
}

/** The case on the page, kept in step with the address bar both ways. */
export function useAddress(first: Visit, onLeave: () => void): Address {
  const [shown, setShown] = useState<{ visit: Visit; failure?: unknown }>({ visit: first });
  const { visit, failure } = shown;
  const lastEdit = useRef<string>(undefined);

  useEffect(() => rememberVisit(visit), [visit]);

  useEffect(() => {
    const onHashChange = (): void => {
      lastEdit.current = undefined;
      cancelWrite();
      followAddressBar()
        .then(
          (next) => setShown({ visit: next }),
          (error: unknown) => setShown((left) => ({ ...left, failure: error })),
        )
        .finally(onLeave);
    };
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, [onLeave]);

  const open: Open = (draft, edit) => {
    const next = visitTo({ draft }, visit.tab);
    onLeave();
    setShown({ visit: next });
    const continued = edit !== undefined && edit === lastEdit.current;
    const moved = next.link !== visit.link;
    writeAddress(inTab(next.link, next.tab), moved && !continued ? 'push' : 'replace');
    if (moved) lastEdit.current = edit;
    return next.link;
  };
  return { visit, failure, open };
}
