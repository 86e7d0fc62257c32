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

/** The name under which stack traces know a file. It may hold no spaces or quotes. */
export function traceName(name: string): string {
  return encodeURIComponent(name).replaceAll("'", '%27');
}

/** The lines of the file `name` that an error came through, the innermost first. */
export function linesOf(thrown: unknown, name: string): number[] {
  const stack = (thrown instanceof Error && thrown.stack) || '';
  const [, ...frames] = stack.split(`${stack.includes(traceName(name)) ? traceName(name) : name}:`);
  return frames.map((frame) => parseInt(frame)).filter((line) => line > 0);
}

/** What was thrown, and the line of the user's file that it came from. */
export function describeThrown(thrown: unknown, name: string): string {
  if (!(thrown instanceof Error)) return `it threw ${spell(thrown)}`.slice(0, MOST_DETAIL);
  const line = linesOf(thrown, name).at(0);
  const what = String(thrown).replace(/^Error: |\nRequire stack:[^]*/g, '');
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
