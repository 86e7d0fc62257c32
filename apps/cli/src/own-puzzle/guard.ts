/** A slip in a user's puzzle is bad input: it gets a message with its line, and costs only its case. */
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, type Puzzle, type Result } from '@puzzles/engine';

const LAZY = ['generate', 'shrink', 'legalMoves'];

/** `jugs.js:12: TypeError: ...`, with the innermost line of that file, where the error tells it. */
export function describeError(path: string, error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const line = [pathToFileURL(path).href, path]
    .map((name) => /^\d+/.exec(stack.split(`${name}:`).at(1) ?? '')?.[0])
    .find(Boolean);
  const cause = error instanceof InputError ? error.message : String(error).split('\n')[0];
  return `${basename(path)}${line ? `:${line}` : ''}: ${cause}`;
}

/** Moves cross between threads, which a function cannot. */
function checkMoves<M>(result: Result<M>): Result<M> {
  try {
    structuredClone(result);
    return result;
  } catch {
    throw new InputError('a move must be plain data, such as a string or a list, not a function');
  }
}

/** The same puzzle, whose functions throw nothing but `InputError`. */
export function guard(puzzle: Puzzle, path: string): Puzzle {
  function attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof InputError ? error : new InputError(describeError(path, error));
    }
  }

  /** A generator runs the user's code at each step, long after the call that made it. */
  function* stepwise<T>(items: Iterable<T>): Generator<T> {
    const iterator = items[Symbol.iterator]();
    const next = (): IteratorResult<T> => attempt(() => iterator.next());
    for (let item = next(); !item.done; item = next()) yield item.value;
  }

  function guarded<T extends object>(members: T): T {
    const entries = Object.entries(members).map(([name, member]: [string, unknown]) => {
      if (typeof member !== 'function') return [name, member];
      const call = (...args: unknown[]): unknown => {
        const value = attempt((): unknown => Reflect.apply(member, members, args));
        if (name === 'solve') return checkMoves(value as Result<unknown>);
        return LAZY.includes(name) ? stepwise(value as Iterable<unknown>) : value;
      };
      return [name, call];
    });
    // The prototype keeps the methods of a puzzle that is written as a class.
    return Object.assign(Object.create(members) as T, Object.fromEntries(entries) as object);
  }

  return Object.assign(guarded(puzzle), { judge: guarded(puzzle.judge) });
}
