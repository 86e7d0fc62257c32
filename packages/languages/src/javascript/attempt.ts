import { MOST_DETAIL, type Solution } from '../solution';
import type { Callable } from './find';
import { missingBehind } from './missing';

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

/** A solution may change its arguments, so no two rows of a grid may be one array. */
const copyOf = (value: unknown): unknown => (Array.isArray(value) ? value.map(copyOf) : value);

/** Makes a solution of a function in the file `name`. The function may be `async`. */
export function solutionOf(solve: Callable, name: string): Solution {
  return async (values) => {
    try {
      const returned = await solve(...values.map(copyOf));
      const value = typeof returned === 'bigint' ? Number(returned) : returned;
      // Adding 0 turns -0 into 0.
      if (Number.isSafeInteger(value)) return { kind: 'answer', value: Number(value) + 0 };
      return { kind: 'answer', value: spell(returned).slice(0, MOST_DETAIL) };
    } catch (thrown) {
      const reason = missingBehind(thrown);
      if (reason) return { kind: 'notRun', reason };
      return { kind: 'crash', detail: describeThrown(thrown, name) };
    }
  };
}
