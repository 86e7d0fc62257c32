// A driver is the code that calls a user's function, case after case. It gets the paths of two
// pipes as its arguments, so the solution has stdin and stdout to itself. To the second pipe it
// writes the line `ready`, or else why it cannot start. Then it answers each line of the first.
import { InputError, type Signature } from '@puzzles/engine';
import { MOST_DETAIL, type Attempt, type Target } from '../solution';

/** A user's file and its driver, ready for a compiler. */
export interface Program {
  /** Each file's text, by its path. */
  files: Record<string, string>;
  /** The path of the user's code, in which every line has kept its number. */
  solution: string;
}

export type Parameter = Signature['parameters'][number];

/** Throws an `InputError` for a puzzle that does not say what a typed language must know. */
export function signatureOf({ signature }: Target): Signature {
  if (signature) return signature;
  throw new InputError("its language needs types, and the puzzle's judge has no signature");
}

export function noFunction(name: string): InputError {
  return new InputError(`it defines no function ${name}`);
}

function asInt(value: unknown, name: string): number {
  const int = Number(value);
  if (int === (int | 0)) return int;
  throw new InputError(`its ${name} is a 32-bit int, which cannot hold a case's ${String(value)}`);
}

/**
 * The arguments of a call as a line of integers, which any language reads in a few lines. A list,
 * and a string as its UTF-8 bytes, is its length followed by its items.
 */
export function encodeRequest(target: Target, values: readonly unknown[]): string {
  const integers = signatureOf(target).parameters.flatMap(({ name, type }, index) => {
    const value = values[index];
    if (type === 'int') return asInt(value, name);
    const items =
      type === 'string'
        ? [...new TextEncoder().encode(value as string)]
        : (value as unknown[]).map((item) => asInt(item, name));
    return [items.length, ...items];
  });
  return integers.join(' ');
}

/** A driver replies with what the function returned, or with `!` and what it threw. */
export function decodeReply(line: string): Attempt {
  const text = line.slice(0, MOST_DETAIL);
  if (text.startsWith('!')) return { kind: 'crash', detail: text.slice(1) };
  return { kind: 'answer', value: /^-?\d{1,15}$/.test(text) ? Number(text) : text };
}
