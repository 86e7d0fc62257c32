import type { ReactNode } from 'react';
import type { Open } from '../address/useAddress';
import type { Visit } from '../address/visit';
import { Bring } from '../bring/Bring';
import { CaseBar } from '../bring/CaseBar';
import { Stage } from '../play/Stage';
import { onDemand } from './onDemand';

const TestCode = onDemand(
  'The code tester',
  async () => (await import('../test-code/TestCode')).TestCode,
);
const Lab = onDemand('The search lab', async () => (await import('../lab/Lab')).Lab);

/** The open tab. The others are not mounted: what must outlast that is in the store. */
export function Main({ visit, onOpen }: { visit: Visit; onOpen: Open }): ReactNode {
  const { draft, reading, fault, link, tab } = visit;
  const { puzzle } = draft;
  const position = reading.valid && fault === undefined ? reading.position : undefined;
  switch (tab) {
    case 'play':
      return (
        <div className="play">
          <Stage puzzle={puzzle} position={position} link={link} onOpen={onOpen} />
          <Bring visit={visit} onOpen={onOpen} />
        </div>
      );
    case 'test':
      return <TestCode puzzle={puzzle} />;
    case 'lab':
      return (
        <>
          <CaseBar visit={visit} onOpen={onOpen} />
          <Lab puzzle={puzzle} position={position} link={link} />
        </>
      );
  }
}
