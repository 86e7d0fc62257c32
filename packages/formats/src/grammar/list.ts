/** The one grammar for a list of numbers, in files, arguments, form fields and links. */
import { InputError, type Field } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { readInteger } from './number';

/** The most items in a list. A longer one is refused before it is split. */
export const MAX_ITEMS = 100_000;

/** `[3, 4]`, `{3, 4}`, `(3, 4)`, and R's `c(3, 4)`. */
const BRACKETED = /^(?:\[(.*)\]|\{(.*)\}|c?\((.*)\))$/s;
/** What R, pandas and databases write in a cell that has no value. */
const NOTHING = /^(?:NA|NaN|nan|<NA>|None|null|NULL|(?:integer|numeric)\(0\))$/;
/** The usual list, about which there is no doubt: `3 40`, `3, 40`. */
const PLAIN = /^(?:-?[1-9]\d*(?:,? -?[1-9]\d*)*)$/;
/** A number whose digits hard spaces group, or else all up to the next separator. */
const ITEM =
  /[-+−–]?[1-9]\d{0,2}(?:[\u00a0\u2009\u202f]\d{3})+(?![^\s,;|"'])(?!\u00a0\d)|[^\s,;|"]+/g;
/** `1,234.00` and `1.234,00`: the fraction shows that the comma separates nothing. */
const ONE_NUMBER = /^[+-]?[1-9]\d{0,2}(?:(?:,\d{3})+\.|(?:[.'’\u00a0\u202f]\d{3})+,)0{1,2}$/;
const COMMA_GROUPED = /^[+-]?[1-9]\d{0,2}(?:,\d{3}){1,40}(?:\.\d+)?$/;
const COMMA_DECIMAL = /^[+-]?\d+,\d{1,2}$/;
const COMMA_EXPONENT = /^[+-]?\d,\d+e[+-]?\d+$/i;
/** Nobody writes a number as `000` or `00`: such a piece belongs to the number before it. */
const LEADING_ZERO = /(?<![\w.])\d{1,3}[ \u00a0\u2009\u202f]0\d\d(?!\d)|\d,0\d\d?(?!\d)/;

export function isNothing(text: string): boolean {
  return NOTHING.test(text);
}

/** Whether the text could be one number with commas between its groups of digits. */
export function mayBeGrouped(text: string): boolean {
  return COMMA_GROUPED.test(text);
}

export function tooManyItems(name: string): InputError {
  return new InputError(`there are too many ${name}; the limit is ${MAX_ITEMS}`, name);
}

/** The error for text that is one number in some countries and several in others. */
export function oneOrSeveral(text: string, name?: string): InputError {
  return new InputError(
    `${name ? `${name} holds ${quote(text)}, which` : quote(text)} may be one number or ` +
      'several; write each number with digits only, and a space between two',
    name,
  );
}

/** Whether numbers are padded with zeros to one width, as in `007 120 045`. */
function arePadded(text: string): boolean {
  const [first = '', ...rest] = text.match(/\d+/g) ?? [];
  if (first.length > 1 && first.startsWith('0')) return true;
  return rest.length > 1 && rest.every((piece) => piece.length === first.length && Number(piece));
}

/** Refuses `1,000`, `10 000` and `38,00`, which would be split into two numbers. */
export function refuseSplitNumber(text: string, name?: string): void {
  const piece = LEADING_ZERO.exec(text);
  if (!piece || arePadded(text)) return;
  const before = /\d*$/.exec(text.slice(Math.max(0, piece.index - 20), piece.index))?.[0] ?? '';
  throw oneOrSeveral(before + piece[0], name);
}

/** Refuses `1,200 3,400` and `38,5; 45,5`, where something other than the comma separates items. */
function refuseInnerCommas(name: string, text: string, bracketed: boolean): void {
  const words = text.split(/,?[ \t\n;|]+/).filter(Boolean);
  const exponent = words.find((word) => COMMA_EXPONENT.test(word));
  if (exponent !== undefined) {
    readInteger(name, exponent);
    throw oneOrSeveral(exponent, name);
  }
  if (words.length < 2) return;
  // Source code has `{300,100, 200}` more often than it has grouped digits.
  const grouped = words.find(
    (word) => mayBeGrouped(word) && !(bracketed && /^\d{3}[\d,]+$/.test(word)),
  );
  if (grouped !== undefined) throw oneOrSeveral(grouped, name);
  if (!/,\s/.test(text) && words.every((word) => COMMA_DECIMAL.test(word))) {
    throw oneOrSeveral(words[0], name);
  }
}

/** The words of `3 4`, `3, 4`, `3;4` or `["3","4"]`. It stops once it has one too many. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const [item] of text.matchAll(ITEM)) {
    const word = item.replace(/^'|'$/g, '');
    if (word !== '' && words.push(word) > MAX_ITEMS) break;
  }
  return words;
}

/** What stands between a list's brackets, or undefined if it has none. */
function insideOf(text: string): string | undefined {
  const match = BRACKETED.exec(text);
  return match?.slice(1).find((inside: string | undefined) => inside !== undefined);
}

/** The words of a list that need not be numbers, such as moves. A move may have round brackets. */
export function splitWords(text: string): string[] {
  const isOneMove = /^\([^\s,]*\)$|^\(.*\(/s.test(text);
  const list = (isOneMove ? undefined : insideOf(text)) ?? text;
  // A `'` that opens no quotation, and closes none, is a prime: `R'` and `R` are different moves.
  const unquoted = list.replace(/(?<![^\s,;|"])'([^']*)'?/g, ' $1 ');
  return unquoted.split(/[\s,;|"]+/).filter(Boolean);
}

/** The items of a list that was written as one text. `100,200` is two items. */
export function readList({ name }: Field, given: string): string[] {
  const whole = given.trim();
  if (isNothing(whole)) return [];
  const inside = insideOf(whole);
  if (whole.length < MAX_ITEMS && PLAIN.test(inside ?? whole)) return whole.match(/-?\d+/g) ?? [];
  const text = (inside ?? whole).replace(/[，、；]/g, (mark) => (mark === '；' ? ';' : ','));
  if (ONE_NUMBER.test(text)) {
    if (inside !== undefined) throw oneOrSeveral(text, name);
    return [readInteger(name, text)];
  }
  const words = wordsOf(text);
  if (words.length > MAX_ITEMS) throw tooManyItems(name);
  if (/\d,\d/.test(text)) refuseInnerCommas(name, text, inside !== undefined);
  if (words.some((word) => /^0\d/.test(word))) refuseSplitNumber(text, name);
  return words.map((word) => readInteger(name, word));
}
