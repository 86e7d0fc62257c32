import { useState } from 'react';

/**
 * Calls `adjust` during the first render in which `value` is new. It may only set the state of its
 * own component, which is then right before anything is drawn.
 */
export function useWhenChanged(value: unknown, adjust: () => void): void {
  const [last, setLast] = useState(value);
  if (value === last) return;
  setLast(value);
  adjust();
}
