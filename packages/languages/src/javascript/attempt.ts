import { MOST_DETAIL, type Attempt } from '../solution';

/** A value as JavaScript spells it, so that the text `'2'` differs from the number. */
function spell(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return 'an object';
  }
}

/** The line of the file `name` at which a stack trace enters it. */
function lineIn(stack: string, name: string): string | undefined {
  const [, ...frames] = stack.split(`${name}:`);
  return frames.map((frame) => /^\d+/.exec(frame)?.[0]).find(Boolean);
}

/** The name under which stack traces know a file. It may hold no spaces or quotes. */
export function traceName(name: string): string {
  return encodeURIComponent(name).replaceAll("'", '%27');
}

/** What was thrown, and the line of the user's file that it came from. */
export function describeThrown(thrown: unknown, name: string): string {
  if (!(thrown instanceof Error)) return `it threw ${spell(thrown)}`.slice(0, MOST_DETAIL);
  const { stack = '' } = thrown;
  const line = lineIn(stack, traceName(name)) ?? lineIn(stack, name);
  const what = String(thrown).replace(/^Error: /, '');
  return what.slice(0, MOST_DETAIL) + (line ? ` (${name}:${line})` : '');
}

/** What a `call` into the file `name` returns or throws. It may be `async`. */
export async function attemptOf(call: () => unknown, name: string): Promise<Attempt> {
  try {
    const returned = await call();
    const value = typeof returned === 'bigint' ? Number(returned) : returned;
    const isInteger = typeof value === 'number' && Number.isSafeInteger(value);
    // Adding 0 turns -0 into 0.
    return { kind: 'answer', value: isInteger ? value + 0 : spell(returned).slice(0, MOST_DETAIL) };
  } catch (thrown) {
    return { kind: 'crash', detail: describeThrown(thrown, name) };
  }
}
