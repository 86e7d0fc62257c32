import { useCallback, useState, useSyncExternalStore, type SetStateAction } from 'react';

const kept = new Map<string, unknown>();
const listeners = new Set<() => void>();

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function isFunction<T>(value: SetStateAction<T>): value is (before: T) => T {
  return typeof value === 'function';
}

/**
 * `useState` whose value belongs to `key` and not to the component, so that it is still there after
 * a visit to another tab, puzzle or case. A key that has no value yet starts from `initial`.
 */
export function useKept<T>(
  key: string,
  initial: T | (() => T),
): [T, (next: SetStateAction<T>) => void] {
  const [first] = useState(initial);
  const read = useCallback(() => (kept.has(key) ? (kept.get(key) as T) : first), [key, first]);
  const write = useCallback(
    (next: SetStateAction<T>) => {
      kept.set(key, isFunction(next) ? next(read()) : next);
      for (const listener of listeners) listener();
    },
    [key, read],
  );
  return [useSyncExternalStore(watch, read), write];
}
