import { useEffect } from 'react';
import { focusBoard } from '../boards/input';

/** When the focused control is taken away (a gap that closed, say), the board gets the focus. */
export function useFocusRescue(): void {
  useEffect(() => {
    let focused: Element | null = null;
    const remember = (): void => {
      focused = document.activeElement;
    };
    const observer = new MutationObserver(() => {
      if (focused?.isConnected === false && document.activeElement === document.body) {
        focused = null;
        focusBoard();
      }
    });
    addEventListener('focusin', remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
}
