// Every control character but tab and line feed, and the marks that reorder a line of text.
const CONTROL = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** A quotation shows no more characters than this. */
const MAX_QUOTED = 40;

/** Spells control characters as `\u001b`, so that a terminal shows them instead of obeying them. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const shortened = (text: string): string =>
  text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text;

/**
 * Any value of the user's, as an error message shows it: short, on one line and safe to print.
 * Text stands in quotes and a bigint ends in `n`, so that `"5"`, `5` and `5n` can be told apart.
 */
export function quote(value: unknown): string {
  if (typeof value === 'string') return escapeControls(JSON.stringify(shortened(value)));
  if (typeof value === 'bigint') return shortened(`${value}n`);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'symbol') return 'a symbol';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** `1 ball`, `2 balls`. */
export const plural = (count: number | bigint, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;
