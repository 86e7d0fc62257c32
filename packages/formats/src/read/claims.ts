/** What a case says of its own answer. */
import type { ReadCase } from '../case';
import { readAnswer } from '../grammar/number';

/** An answer in plain digits, or the text as it was if it is none. */
export function expectedText(text: string): string {
  return /^-?\d+$/.test(text) ? text : String(readAnswer(text) ?? text);
}

/** A case with the answer that its text claims, which CSV output then keeps as a column. */
export function withExpected({ line, fields, others }: ReadCase, text: string): ReadCase {
  const expected = expectedText(text);
  return { line, fields, expected, others: new Map(others).set('expected', expected) };
}

/** The warning for a column or a key that is not named `expected`, and is read as if it were. */
export function takenAsExpected(what: string): string {
  return `${what} is read as the expected answer`;
}
