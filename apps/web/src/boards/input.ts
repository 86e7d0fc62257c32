import { useEffect, useEffectEvent, type MouseEvent } from 'react';

/** Whether `target` takes text, and with it every key. */
export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('[type=text], textarea, select, [contenteditable]')
  );
}

function isUsedBy(target: Element, key: string): boolean {
  if (isTyping(target)) return true;
  if (key.startsWith('Arrow')) return target.matches('[type=radio], [type=range], .split *');
  return (key === 'Enter' || key === ' ') && target.matches('button, a, input, summary');
}

/**
 * Offers a board every key that the focused control has no use for, wherever the focus is, so that
 * the keys printed on the table work without a search for it. `onKey` says whether it took the key.
 */
export function useBoardKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { target, key, repeat } = event;
    if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return;
    // A held Enter would press a button over and over, and play the whole hand.
    const held = repeat && key === 'Enter' && target.closest('.table') !== null;
    if (held || (!isUsedBy(target, key) && onKey(event))) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** The second click of a double click. The first has changed the board, so it is no new move. */
export function isRepeatClick(event: MouseEvent): boolean {
  return event.detail > 1;
}

/** Gives the focus to the part of the board that its keys belong to, marked with `data-keys`. */
export function focusBoard(): void {
  if (isTyping(document.activeElement)) return;
  document.querySelector<HTMLElement>('[data-keys]')?.focus({ preventScroll: true });
}
