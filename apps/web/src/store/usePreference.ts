import { useEffect, useState } from 'react';
import { read, write, type Item } from './store';
import { useKept } from './useKept';

/** A choice that each browser tab has for itself. A new tab starts from the last one made. */
export function usePreference<T>(item: Omit<Item<T>, 'lasts'>): [T, (value: T) => void] {
  const shared: Item<T> = { ...item, lasts: 'browser' };
  const [own] = useState((): Item<T> => ({ ...item, lasts: 'tab', initial: read(shared) }));
  const [value, setValue] = useKept(own);
  useEffect(() => write(own, read(own)), [own]);
  return [
    value,
    (chosen) => {
      setValue(chosen);
      write(shared, chosen);
    },
  ];
}
