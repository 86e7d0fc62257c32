/** The one place for whatever must outlast a component. */
import { DATA, type Format } from './formats';

/** A value in the store. Its key and its format are stored formats: change the two together. */
export interface Item<T> {
  key: string;
  /** `page`: until a reload. `tab`: until the browser's tab is closed. `browser`: for good. */
  lasts: 'page' | 'tab' | 'browser';
  /** What it is until it is written. It must be the same object each time. */
  initial: T;
  /** Default: `DATA`. */
  format?: Format<T>;
  /** Whether every case has one. Only the latest `MOST_OF_CASES` of those are kept. */
  isOfCase?: boolean;
}

export const MOST_OF_CASES = 100;

type Address = Pick<Item<unknown>, 'key' | 'lasts'>;

interface Held {
  value: unknown;
  /** What the browser's storage had at the time. If that changes, another tab has written. */
  text: string | null;
  isSaved: boolean;
}

const held = new Map<string, Held>();
const listeners = new Set<() => void>();
const RECENT: Item<readonly Address[]> = { key: 'recent', lasts: 'tab', initial: [] };

const nameOf = ({ key, lasts }: Address): string => `puzzles${lasts === 'tab' ? ' ' : ':'}${key}`;

/** Gives null if the browser refuses, as it does when its storage is full or switched off. */
function inStorage<T>({ lasts }: Address, action: (storage: Storage) => T): T | null {
  if (lasts === 'page') return null;
  try {
    return action(lasts === 'tab' ? sessionStorage : localStorage);
  } catch {
    return null;
  }
}

const textOf = (item: Address): string | null =>
  inStorage(item, (storage) => storage.getItem(nameOf(item)));

function decode<T>({ format, initial }: Item<T>, text: string): T {
  try {
    return (format ?? DATA).parse(text) as T;
  } catch {
    return initial;
  }
}

export function read<T>(item: Item<T>): T {
  const text = textOf(item);
  const known = held.get(nameOf(item));
  if (known?.text === text) return known.value as T;
  if (text === null) return item.initial;
  const value = decode(item, text);
  held.set(nameOf(item), { value, text, isSaved: true });
  return value;
}

function forgetOldCases({ key, lasts }: Address): void {
  const recent = [{ key, lasts }, ...read(RECENT).filter((other) => other.key !== key)];
  for (const old of recent.splice(MOST_OF_CASES)) {
    held.delete(nameOf(old));
    inStorage(old, (storage) => storage.removeItem(nameOf(old)));
  }
  write(RECENT, recent);
}

/** A value that the browser refuses to store still lasts as long as the page. */
export function write<T>(item: Item<T>, value: T): void {
  if (item.isOfCase) forgetOldCases(item);
  const saved = inStorage(item, (storage) =>
    storage.setItem(nameOf(item), (item.format ?? DATA).stringify(value)),
  );
  held.set(nameOf(item), { value, text: textOf(item), isSaved: saved !== null });
  for (const listener of listeners) listener();
}

/** Whether the value would outlast a reload. */
export function isSaved(item: Address): boolean {
  return held.get(nameOf(item))?.isSaved ?? true;
}

/** Calls `listener` after every write, in this tab or another. Gives the way to stop. */
export function watch(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}
