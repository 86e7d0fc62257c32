import { useSyncExternalStore } from 'react';
import { read, watch, write, type Item } from './store';

/** `useState` whose value belongs to the store, and not to the component. */
export function useKept<T>(item: Item<T>): [T, (value: T) => void] {
  return [useSyncExternalStore(watch, () => read(item)), (value) => write(item, value)];
}
