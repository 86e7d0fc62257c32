/** A *snapshot* is a text of all that can be seen of a state. It shows whether the state has changed. */
import { extraNames, isPlainObject, isTypedArray, MAX_NESTING } from '../forms/value';
import { escapeControls } from '../solver/wording';

/** A part that occurs twice is spelt out again only if it is this short, which keeps the text small. */
const MAX_REPEATED = 200;
const MAX_SHOWN = 200;

function primitiveText(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'function';
  return typeof value === 'bigint' ? `${value}n` : String(value);
}

function objectText(value: object, textOf: (part: unknown) => string): string {
  const property = (name: string): string => `${name}:${textOf(Reflect.get(value, name))}`;
  if (Array.isArray(value) || isTypedArray(value)) {
    const items = Array.from(value as ArrayLike<unknown>, textOf);
    return `[${items.concat(extraNames(value).map(property)).join()}]`;
  }
  if (value instanceof Date) return `Date(${value.getTime()})`;
  // Taking a member out and putting it back changes their order, and not the collection.
  if (value instanceof Set || value instanceof Map) {
    return `${value.constructor.name}{${Array.from(value as Iterable<unknown>, textOf)
      .sort()
      .join()}}`;
  }
  const parts = Object.keys(value).sort().map(property);
  return `${isPlainObject(value) ? '' : value.constructor.name}{${parts.join()}}`;
}

/** Unlike `valueText`, it takes any value: an instance, a `Map`, a `Set`, or one that holds itself. */
export function snapshotOf(state: unknown): string {
  const seen = new Map<object, string>();
  let depth = 0;
  function textOf(value: unknown): string {
    if (typeof value !== 'object' || value === null) return primitiveText(value);
    const known = depth > MAX_NESTING ? '...' : seen.get(value);
    if (known !== undefined) return known;
    seen.set(value, '...');
    depth++;
    const text = objectText(value, textOf);
    depth--;
    if (text.length <= MAX_REPEATED) seen.set(value, text);
    return text;
  }
  return textOf(state);
}

/** 53 bits that stand for a snapshot, which may be too long to keep. */
export function fingerprintOf(snapshot: string): number {
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  for (let index = 0; index < snapshot.length; index++) {
    low = Math.imul(low ^ snapshot.charCodeAt(index), 0x2c1b3c6d);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** A snapshot as a message shows it. A long one is cut down to the part around index `focus`. */
export function shown(snapshot: string, focus = 0): string {
  const from = focus < MAX_SHOWN ? 0 : focus - MAX_SHOWN / 2;
  const to = from + MAX_SHOWN;
  const part = escapeControls(snapshot.slice(from, to));
  return `${from > 0 ? '...' : ''}${part}${to < snapshot.length ? '...' : ''}`;
}

/** Two snapshots as a message shows them, cut so that their first difference can be seen. */
export function shownApart(one: string, other: string): [string, string] {
  let focus = 0;
  while (focus < one.length && one[focus] === other[focus]) focus++;
  return [shown(one, focus), shown(other, focus)];
}
