import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { load } from './load';
import { LoadFailure } from './LoadFailure';

/** A component that is fetched when it is first shown. `what` names it in the message of a failure. */
export function onDemand<Props extends object>(
  what: string,
  fetchComponent: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Loaded = lazy<ComponentType<Props>>(async () => {
    try {
      return { default: await load(what, fetchComponent) };
    } catch (error) {
      return { default: () => <LoadFailure error={error} /> };
    }
  });
  return function OnDemand(props: Props): ReactNode {
    return (
      <Suspense fallback={<p className="loading">Loading…</p>}>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
