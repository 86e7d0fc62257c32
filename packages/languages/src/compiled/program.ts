// A driver is the code that calls a user's function, case after case. It gets the paths of two
// pipes as its arguments, so the solution has stdin and stdout to itself. To the second pipe it
// writes the line `ready`, or else why it cannot start. Then it answers each line of the first.
import { InputError } from '@puzzles/engine';
import { shapeOf } from '@puzzles/engine/solver';
import { MOST_DETAIL, type Attempt } from '../solution';
import type { Parameter, Target } from '../target';

/** A user's file and its driver, ready for a compiler. */
export interface Program {
  /** Each file's text, by its path. */
  files: Record<string, string>;
  /** The path of the user's code, in which every line has kept its number. */
  solution: string;
  /** The greatest code point that the language's type for a character holds. */
  lastCharacter: number;
}

/** Throws an `InputError` for a puzzle that does not say what a typed language must know. */
export function needSignature({ signature }: Target): NonNullable<Target['signature']> {
  if (signature) return signature;
  throw new InputError("its language needs types, and the puzzle's judge has no signature");
}

export function noFunction(name: string): InputError {
  return new InputError(`it defines no function ${name}`);
}

const BITS = { integer: 32, long: 64 };

function encodeValue(whole: unknown, { name, type }: Parameter, lastCharacter: number): string {
  const { item, levels } = shapeOf(type);
  const refusal = (holder: string, value: unknown): InputError =>
    new InputError(`its ${name} is ${holder}, which cannot hold a case's ${String(value)}`);

  function encodeItem(value: unknown): number | bigint {
    if (item === 'character') {
      const code = String(value).codePointAt(0) ?? 0;
      if (code > lastCharacter) throw refusal("of this language's character type", value);
      return code;
    }
    const integer = BigInt(value as number | bigint);
    if (BigInt.asIntN(BITS[item], integer) === integer) return integer;
    throw refusal(`a ${BITS[item]}-bit int`, value);
  }

  function encode(value: unknown, depth: number): (number | bigint)[] {
    if (depth === levels.length) return [encodeItem(value)];
    if (levels[depth] === 'string') {
      const bytes = new TextEncoder().encode(value as string);
      return [bytes.length, ...bytes];
    }
    const items = value as unknown[];
    return [items.length, ...items.flatMap((each) => encode(each, depth + 1))];
  }

  return encode(whole, 0).join(' ');
}

/**
 * The arguments of a call as a line of integers, which any language reads in a few lines. A list,
 * and a string as its UTF-8 bytes, is its length followed by its items. A character is its code point.
 */
export function encodeRequest(
  { lastCharacter }: Program,
  target: Target,
  values: readonly unknown[],
): string {
  const { parameters } = needSignature(target);
  return parameters.map((each, index) => encodeValue(values[index], each, lastCharacter)).join(' ');
}

/** A driver replies with what the function returned, or with `!` and what it threw. */
export function decodeReply(line: string): Attempt {
  const text = line.slice(0, MOST_DETAIL);
  if (text.startsWith('!')) return { kind: 'crash', detail: text.slice(1) };
  return { kind: 'answer', value: /^-?\d{1,15}$/.test(text) ? Number(text) : text };
}
