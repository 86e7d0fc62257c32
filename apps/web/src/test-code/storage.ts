import { useSyncExternalStore } from 'react';

const PREFIX = 'puzzles:test:';

/** What the browser's storage refused to take, because it is full or switched off. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

/** Another tab of the app may write too. */
function watch(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

export function readStored(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function store(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  for (const listener of listeners) listener();
}

/** The text under `key`. It outlasts a reload, unless `useIsUnsaved` says otherwise. */
export function useStored(key: string): string | undefined {
  return useSyncExternalStore(watch, () => readStored(key));
}

export function useIsUnsaved(key: string): boolean {
  return useSyncExternalStore(watch, () => unsaved.has(key));
}
