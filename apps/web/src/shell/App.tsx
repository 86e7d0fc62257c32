import './shell.css';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { TABS } from '../address/tabs';
import { useAddress } from '../address/useAddress';
import type { Visit } from '../address/visit';
import { endActivity } from './activity';
import { Alert, ComplaintContext, messageOf, type Complaint, type Place } from './Alert';
import { Header } from './Header';
import { LoadFailure } from './LoadFailure';
import { Main } from './Main';

/** What is wrong with the link, or else with the first bad field. */
function complaintOf({ draft, fault, notice, reading }: Visit): Complaint | undefined {
  const message = [fault, notice].filter(Boolean).join(' ');
  if (message !== '') return { place: 'link', message };
  if (reading.valid) return undefined;
  const [error] = reading.errors;
  const field = draft.puzzle.fields.find(({ name }) => name === error.field);
  return { place: field ? `field-${field.name}` : 'link', message: messageOf(error) };
}

export function App({ first }: { first: Visit }): ReactNode {
  const [complaint, setComplaint] = useState<Complaint>();
  // Whatever is running or on display belongs to the case that is being left.
  const onLeave = useCallback(() => {
    endActivity();
    setComplaint(undefined);
  }, []);
  const { visit, failure, open } = useAddress(first, onLeave);
  const standing = useMemo(() => complaintOf(visit), [visit]);
  const { puzzle } = visit.draft;

  const complain = useCallback((place: Place, cause?: unknown, retry?: () => void) => {
    setComplaint(cause === undefined ? undefined : { place, message: messageOf(cause), retry });
  }, []);

  useEffect(() => {
    const tab = TABS.find((each) => each.tab === visit.tab && each.tab !== 'play');
    document.title = [tab?.title, puzzle.title, 'Puzzles'].filter(Boolean).join(' · ');
  }, [puzzle, visit.tab]);

  return (
    <ComplaintContext value={{ current: complaint ?? standing, complain }}>
      <Header visit={visit} />
      <main key={puzzle.name}>
        {failure === undefined ? (
          <>
            <Alert place="link" />
            <Main visit={visit} onOpen={open} />
          </>
        ) : (
          <LoadFailure error={failure} />
        )}
      </main>
      <footer>
        Every answer is a proved minimum, or says that it is not. It all runs in your browser.{' '}
        <a href="./third-party-licences.txt">Licences</a>
      </footer>
    </ComplaintContext>
  );
}
