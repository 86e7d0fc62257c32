/** The faults in which something has changed that should not have. `before` is always a snapshot. */
import { FatalFault } from './fault';
import { shown, shownApart, snapshotOf } from './snapshot';

export function expectUnchanged(state: unknown, before: string, culprit: string): void {
  const after = snapshotOf(state);
  if (after === before) return;
  const [was, is] = shownApart(before, after);
  throw new FatalFault(
    'mutation',
    `${culprit} changed the state ${was} into ${is}; copy a state, and its parts, before changing it`,
  );
}

export function expectRestored(state: unknown, before: string, nameMove: () => string): void {
  const after = snapshotOf(state);
  if (after === before) return;
  const [was, is] = shownApart(before, after);
  throw new FatalFault('undo', `undo() of the move ${nameMove()} left ${is}, not ${was}`);
}

export const sharedPart = (label: string, now: string): FatalFault =>
  new FatalFault(
    'mutation',
    `the state ${label} had become ${shown(now)} when the search came back to it; ` +
      'states must not share a part that changes',
  );

export const sharedList = (label: string): FatalFault =>
  new FatalFault(
    'mutation',
    `the list that moves() gave for ${label} changed while the search was reading it; ` +
      'return a new list, or one that never changes',
  );
