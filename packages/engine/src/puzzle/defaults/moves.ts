/**
 * Moves of any shape as text and as JSON. The text is never turned back into a move: it is looked up
 * among the legal moves of the position in which it is played.
 */
import { InputError } from '../../errors';

/** What files put between one move and the next. A `'` is that only where it opens a quotation. */
const SEPARATORS = /^'|[\s,;|"]+/g;

/** A move or a state in values that JSON carries. */
export function moveJson(move: unknown): unknown {
  if (typeof move === 'bigint' || typeof move === 'symbol') return move.toString();
  if (typeof move === 'function') return move.name;
  if (typeof move !== 'object' || move === null) return move ?? null;
  if (Symbol.iterator in move) return Array.from(move as Iterable<unknown>, moveJson);
  return Object.fromEntries(Object.entries(move).map(([name, part]) => [name, moveJson(part)]));
}

function textOf(json: unknown, isPart: boolean): string {
  if (typeof json !== 'object' || json === null) return String(json);
  const parts = Array.isArray(json)
    ? json.map((part) => textOf(part, true))
    : Object.entries(json)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([name, part]) => `${name}=${textOf(part, true)}`);
  return isPart ? `(${parts.join(':')})` : parts.join(':');
}

/** `fill A` is `fill_A`, `[3, 0]` is `3:0`, and `{ from: 0, to: 1 }` is `from=0:to=1`. */
export function moveText(move: unknown): string {
  return textOf(moveJson(move), false).replace(SEPARATORS, '_') || '_';
}

/** A move's text without the punctuation that people vary, so that `[3, 0]` finds `3:0`. `R'` is not `R`. */
export function looseText(text: string): string {
  return text
    .toLowerCase()
    .replace(/'([^']*)'/g, ' $1 ')
    .replace(/[\s,;|"_:=()[\]{}]+/g, ' ')
    .trim();
}

export function readMove(value: unknown): unknown {
  if (value === undefined || value === '') throw new InputError('the move is missing');
  return value;
}
