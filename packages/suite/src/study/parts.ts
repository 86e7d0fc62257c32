/** The *parts* of a state: the members of an object, or the items of a short array. */

export interface Part {
  /** For people: `keys`, `box[0]` or `state[2]`. */
  name: string;
  read: (state: unknown) => unknown;
}

/** A longer array is a board or the like, whose items no program treats one by one. */
const MOST_ITEMS = 5;
const MOST_MEMBERS = 8;

const WHOLE: Part = { name: 'the state', read: (state) => state };

function membersOf(owner: Part, state: unknown): Part[] {
  const value = owner.read(state);
  if (typeof value !== 'object' || value === null) return [];
  const isList = Symbol.iterator in value;
  const names = Object.keys(value);
  if (names.length > (isList ? MOST_ITEMS : MOST_MEMBERS)) return [];
  const path = owner === WHOLE ? 'state' : owner.name;
  return names.map((name) => {
    const member = isList ? Number(name) : name;
    return {
      name: isList ? `${path}[${name}]` : owner === WHOLE ? name : `${path}.${name}`,
      read: (each) => (owner.read(each) as Record<string, unknown> | undefined)?.[member],
    };
  });
}

export const partsOf = (state: unknown): Part[] => membersOf(WHOLE, state);

/** The numbers in a state, down to the parts of its parts. */
export function numbersOf(state: unknown): Part[] {
  const all = [WHOLE, ...partsOf(state).flatMap((part) => [part, ...membersOf(part, state)])];
  return all.filter(({ read }) => typeof read(state) === 'number').slice(0, MOST_MEMBERS);
}

/** Mixes a value into a hash of 30 bits. A rare clash only adds a slip to a program that has one. */
export function hashed(hash: number, value: unknown): number {
  if (typeof value === 'number') {
    const mixed = Math.imul(hash ^ value ^ (value / 2 ** 32), 0x2c1b3c6d);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) + 1) >>> 2;
  }
  let result = hash;
  if (typeof value === 'object' && value !== null) {
    const items = Symbol.iterator in value ? (value as Iterable<unknown>) : Object.values(value);
    for (const item of items) result = hashed(result, item);
  } else {
    const text = String(value);
    for (let at = 0; at < text.length; at++) result = hashed(result, text.charCodeAt(at));
  }
  return hashed(result, -1);
}

/** How many things a part holds, if it is a set in one of its usual forms: bits, a text or a list. */
export function countOf(value: unknown): number {
  if (typeof value === 'string' || Array.isArray(value)) return value.length;
  if (value instanceof Set) return value.size;
  let count = 0;
  for (let bits = Number(value) | 0; bits !== 0; bits &= bits - 1) count++;
  return count;
}
