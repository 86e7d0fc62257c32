import { useEffect, useRef, useState } from 'react';
import { loadView } from '../boards/views';
import { draftOf, readDraft, type Draft, type Reading } from './draft';
import { formatLink, listingOf, parseLink, type Destination } from './link';

export interface Visit extends Destination {
  reading: Reading;
  /** The same for every way of typing the same case. */
  link: string;
}

export interface Address extends Visit {
  /** Opens a case and gives its link. Calls in a row with one `edit` share a history entry. */
  open: (draft: Draft, edit?: string) => string;
}

function visitTo(destination: Destination): Visit {
  const { draft } = destination;
  const reading = readDraft(draft);
  const tidy = reading.valid ? draftOf(draft.puzzle, draft.puzzle.format(reading.position)) : draft;
  return { ...destination, reading, link: formatLink(tidy) };
}

export const LOAD_FAULT = 'The puzzle could not be loaded. Check the connection, and reload.';

/** Loads the puzzle that the address bar names, and tidies the link there. */
export async function followAddressBar(): Promise<Visit> {
  const { hash } = location;
  const [destination] = await Promise.all([parseLink(hash), loadView(listingOf(hash).name)]);
  if (location.hash !== hash) return followAddressBar();
  const visit = visitTo(destination);
  // A broken link stays as it is, so that it can be mended.
  if (visit.fault === undefined && visit.reading.valid) history.replaceState(null, '', visit.link);
  return visit;
}

/** The case on the page, kept in step with the address bar both ways. */
export function useAddress(first: Visit, onLeave: () => void): Address {
  const [visit, setVisit] = useState(first);
  const lastEdit = useRef<string>(undefined);

  useEffect(() => {
    const onHashChange = (): void => {
      lastEdit.current = undefined;
      followAddressBar()
        .then(setVisit, () => setVisit((left) => ({ ...left, fault: LOAD_FAULT })))
        .finally(onLeave);
    };
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, [onLeave]);

  const open = (draft: Draft, edit?: string): string => {
    const next = visitTo({ draft });
    onLeave();
    setVisit(next);
    if (next.link === location.hash) return next.link;
    const continued = edit !== undefined && edit === lastEdit.current;
    history[continued ? 'replaceState' : 'pushState'](null, '', next.link);
    lastEdit.current = edit;
    return next.link;
  };
  return { ...visit, open };
}
