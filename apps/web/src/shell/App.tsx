import './shell.css';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { useAddress, type Address, type Visit } from '../address/useAddress';
import { Bring } from '../bring/Bring';
import { Lab } from '../lab/Lab';
import { Stage } from '../play/Stage';
import { endActivity } from './activity';
import { ComplaintContext, messageOf, type Complaint, type Place } from './Alert';
import { Header } from './Header';

function faultOf({ draft, fault, reading }: Address): Complaint | undefined {
  if (fault !== undefined) return { place: 'link', message: fault };
  if (reading.valid) return undefined;
  const field = draft.puzzle.fields.find(({ name }) => name === reading.error.field);
  return { place: field ? `field-${field.name}` : 'link', message: messageOf(reading.error) };
}

export function App({ first }: { first: Visit }): ReactNode {
  const [complaint, setComplaint] = useState<Complaint>();
  // Whatever is running or on display belongs to the case that is being left.
  const onLeave = useCallback(() => {
    endActivity();
    setComplaint(undefined);
  }, []);
  const address = useAddress(first, onLeave);
  const { draft, reading, link, open } = address;
  const { puzzle } = draft;
  const fault = faultOf(address);
  const position = reading.valid && !fault ? reading.position : undefined;

  const complain = useCallback((place: Place, cause?: unknown) => {
    setComplaint(cause === undefined ? undefined : { place, message: messageOf(cause) });
  }, []);

  useEffect(() => {
    document.title = `${puzzle.title} · Puzzles`;
  }, [puzzle]);

  return (
    <ComplaintContext value={{ current: complaint ?? fault, complain }}>
      <Header puzzle={puzzle} link={link} />
      <main key={puzzle.name}>
        <Stage puzzle={puzzle} position={position} link={link} onOpen={open} />
        <Bring draft={draft} link={link} onOpen={open} />
        <Lab puzzle={puzzle} position={position} link={link} />
      </main>
      <footer>
        Every answer is a proved minimum, or says that it is not. It all runs in your browser.
      </footer>
    </ComplaintContext>
  );
}
