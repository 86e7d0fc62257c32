import { useEffect, useRef, type ReactNode } from 'react';
import { isTyping } from '../boards/input';
import { useKept } from '../store/useKept';
import { ACTIVITY, CANCELLED, endActivity } from './activity';
import type { Place } from './Alert';

/** Progress and Cancel. It floats, but follows the button that began the job in the tab order. */
export function ActivityBar({ place }: { place: Place }): ReactNode {
  const [current] = useKept(ACTIVITY);
  const activity = current?.place === place ? current : undefined;
  const cameFrom = useRef<EventTarget | null>(null);
  const running = activity !== undefined;

  useEffect(() => {
    if (!running) return undefined;
    const onKeyDown = ({ key, target }: KeyboardEvent): void => {
      if (key === 'Escape' && !isTyping(target)) endActivity(CANCELLED);
    };
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
      // If Cancel had the focus, it has just taken it away.
      if (document.activeElement === document.body && cameFrom.current instanceof HTMLElement) {
        cameFrom.current.focus({ preventScroll: true });
      }
      cameFrom.current = null;
    };
  }, [running]);

  if (!activity) return null;
  return (
    <div className="activity">
      <span className="spinner" role="progressbar" aria-label={activity.label} />
      <p>
        <strong>{activity.label}…</strong> <span>{activity.detail}</span>
      </p>
      <button
        type="button"
        aria-keyshortcuts="Escape"
        onFocus={(event) => (cameFrom.current = event.relatedTarget)}
        onClick={() => endActivity(CANCELLED)}
      >
        Cancel
      </button>
    </div>
  );
}
