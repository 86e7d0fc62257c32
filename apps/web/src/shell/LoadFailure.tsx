import { useState, type ReactNode } from 'react';
import { messageOf } from './Alert';
import { AlertBox } from './AlertBox';

/**
 * A part of the page that could not be fetched. A browser remembers a failed module until the page
 * is loaded again, so Retry reloads it; the user's work is in the address and the session.
 */
export function LoadFailure({ error }: { error: unknown }): ReactNode {
  const [offline, setOffline] = useState(false);
  // A reload without a connection would take away the parts that do work.
  const retry = (): void => {
    fetch(location.pathname, { cache: 'no-store' }).then(
      () => location.reload(),
      () => setOffline(true),
    );
  };
  const still = offline ? ' The site is still out of reach.' : '';
  return <AlertBox message={messageOf(error) + still} onRetry={retry} />;
}
