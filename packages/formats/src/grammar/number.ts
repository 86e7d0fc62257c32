/** The one grammar for a number, in files, arguments, form fields and links. */
import { InputError, type Field } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';

const INTEGER = /^-?\d+$/;
/** `+5`, and the literals `5n` and `5L`. */
const DECORATED = /^([+-]?\d+)[nL]?$/;
/** How a table of floats writes an integer. A float with 16 digits may have been rounded. */
const WHOLE_FLOAT = /^([+-]?\d{1,15})[.,]0+$/;
/** Groups of three digits, each after the same mark, and perhaps a fraction of zeros. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([,. '’_\u00a0\u2009\u202f])\d{3}(?:\2\d{3}){0,40})([.,]0+)?$/;
const EXPONENT = /^([+-]?)(\d{1,40})(?:[.,](\d{1,40}))?e([+-]?\d{1,3})$/i;
/** A spreadsheet's exponent. `1E5` alone may be text, such as a row of balls. */
const SPREADSHEET_EXPONENT = /^[+-]?\d+(?:[.,]\d+E\+?|E\+)\d+$/i;

/** A spreadsheet shows up to 11 digits in full, so it has not rounded a number that short. */
const MOST_UNROUNDED_DIGITS = 11;

/** Makes ASCII of full-width digits, and of the dashes that typeset text has for a minus. */
function inAscii(text: string): string {
  return text
    .replace(/[＋－０-９]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^[\u2010-\u2014\u2212]/, '-');
}

function rounded(name: string, text: string): InputError {
  return new InputError(
    `${name} is ${quote(text)}, which a spreadsheet has rounded; ` +
      'format the column as text and enter the digits again',
    name,
  );
}

/** The digits of `1.5e+04`, or undefined if it is no whole number. */
function expand(name: string, match: RegExpExecArray): string | undefined {
  const [text, sign, whole, fraction = '', exponent] = match;
  const point = whole.length + Number(exponent);
  const digits = (whole + fraction).padEnd(point, '0');
  if (/[1-9]/.test(digits.slice(Math.max(0, point)))) return undefined;
  const value = digits.slice(0, Math.max(0, point)).replace(/^0+/, '') || '0';
  if (value.length > MOST_UNROUNDED_DIGITS) throw rounded(name, text);
  return sign + value;
}

/**
 * The digits of a grouped number. A comma or a plain space also separates values, and a single dot
 * may be a decimal point, so those are read only where a fraction shows what they are.
 */
function ungroup(name: string, [text, groups, mark, fraction = '']: RegExpExecArray): string {
  const isSure = fraction
    ? !fraction.startsWith(mark)
    : !', '.includes(mark) && !/^[^.]*\.\d+$/.test(groups);
  if (isSure) return groups.replaceAll(mark, '');
  throw new InputError(
    `${name} is ${quote(text)}, in which the ${quote(mark)} may group digits or mean ` +
      'something else; write the number with digits only',
    name,
  );
}

/**
 * A whole number as plain digits. What is no number at all comes back as it was, for the puzzle to
 * refuse in its own words. What could be two different numbers throws an `InputError`.
 */
export function readInteger(name: string, given: string): string {
  if (INTEGER.test(given)) return given;
  const text = inAscii(given.trim());
  const grouped = GROUPED.exec(text);
  const exponent = EXPONENT.exec(text);
  const digits = grouped
    ? ungroup(name, grouped)
    : exponent
      ? expand(name, exponent)
      : (DECORATED.exec(text) ?? WHOLE_FLOAT.exec(text))?.[1];
  return digits?.replace('+', '') ?? given;
}

/** One value of a field, without the marks that typing or a spreadsheet added. */
export function readScalar(field: Field, text: string): string {
  if (field.kind !== 'text') return readInteger(field.name, text);
  if (SPREADSHEET_EXPONENT.test(text)) throw rounded(field.name, text);
  return text;
}

/** A claimed answer: -1 or a cost, which need not be whole. Undefined for any other text. */
export function readAnswer(given: string): number | undefined {
  const text = inAscii(given.trim());
  // `1,500` is one and a half in some countries.
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) return undefined;
  if (!/^[+-]?\d{1,15}(?:[.,]\d+)?(?:e[+-]?\d{1,2})?$/i.test(text)) return undefined;
  const value = Number(text.replace(',', '.'));
  return value >= 0 || value === -1 ? value : undefined;
}
