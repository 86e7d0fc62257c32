/** What a line looks like: words, code or data. These are evidence, never proof. */
import { typedField } from '@puzzles/engine/solver';
import { lineFields, nestingOf, type CaseRecord } from '../case';
import { caseOfLine } from './lines/line-case';
import { isField } from './names';
import { isValid, silenced, type Reading } from './reading';

/** A longer line is judged by its start. */
const LOOKED_AT = 400;

/** Whether letters are spelled as a word is: `Week`, but not `WRRBBW` or `ABCABD`. */
function isWord(token: string): boolean {
  if (/[^\p{ASCII}]/u.test(token)) return true;
  const letters = new Set(token.toLowerCase()).size;
  return /[aeiou]/i.test(token) && /[i-z]/i.test(token) && letters * 2 > Math.min(token.length, 8);
}

const tokensOf = (text: string): string[] => text.slice(0, LOOKED_AT).match(/\p{L}+/gu) ?? [];

/** Whether a line is written in words: `Week 3`, `return best`, `My tests`. */
export function isWordy(text: string): boolean {
  if (/^[A-Z][a-z]+ #?\d+$/.test(text)) return true;
  const tokens = tokensOf(text);
  const words = tokens.filter(isWord);
  return words.length * 2 >= tokens.length && words.some((word) => word.length > 1);
}

/** Whether a line begins as a title does: with a capital and small letters, or in another script. */
export function isCapitalised(text: string): boolean {
  return /^[^\p{L}\d]{0,9}(?:\p{Lu}\p{Ll}|\p{Lo})/u.test(text);
}

/** Whether a line is running text. */
export function isSentence(text: string): boolean {
  const start = text.slice(0, LOOKED_AT);
  if (/\p{Lo}{6}/u.test(start)) return true;
  // What stands in quotes is a value, even if it spells words.
  const tokens = tokensOf(start.replace(/"[^"\s]*"/g, ''));
  const words = tokens.filter((token) => /\p{Ll}/u.test(token) && isWord(token));
  return words.length >= 4 || (words.length >= 2 && /\p{L}[.?!]$/u.test(start.trim()));
}

/** Whether a line is a few words that head something: `Week 3`, `Total`. */
export const isHeadline = (text: string): boolean => isCapitalised(text) && isWordy(text);

export const isOneCase = (text: string): boolean =>
  text === text.toUpperCase() || text === text.toLowerCase();

const CODE = [
  // A declaration.
  /^(?:import|package|using|use|class|def|fn|func|function|impl|struct|typedef|template|namespace|module) [\w.{*<(][^ ]*(?:$|.*[;:{(=]| import | as | from )/,
  /^(?:from \S+ import|(?:pub|public|private|protected|static|const|let|var|val|int|long|void|bool|auto|string|vector)\b.*[;={(])/,
  // A statement.
  /^(?:(?:if|elif|else|for|while|switch|try)\b.*[:{)]$|return\b(?: \S+$|.*[;()[\]]|$))/,
  /\w\(.*\)\s*[;:{]?$|^[A-Za-z_][\w.[\]]* [-+*:]?= \S|[=!]=|\+\+|&&|::|[\w)\]] ?\{$/,
  // The end of a block.
  /^\}[\s){};,]*$/,
];

/** Whether a line is written as a program's is. */
export function isCode(text: string): boolean {
  const start = text.slice(0, LOOKED_AT).trim();
  return CODE.some((pattern) => pattern.test(start));
}

/** `board = "RB"`, `holes: [3]`, or `hand =` with its value below; not `board = shrink(board)`. */
const ASSIGNMENT =
  /^(\w{1,40})\s*(?:=\s*$|[=:]\s*(?:["'[{]|[-−]?\d|[A-Z*]+\s*(?:[,;\s]|$)|[A-Za-z]+(?:$|[,;\s]+\w+\s*[=:])))/;
/** `"RB"`, `{3`, `[[0`, `5`, `5, 1`; not `9 cells`. */
const VALUE =
  /^\(?(?:["'][^\s"']*["']|["'][\w*]*$|[[{][[{\s]*(?:[-−"'\]}]|\d+(?![\d.])|$)|[-+−–]?\d+(?:$|\s*[,;\]}]|\s+[-+−\d[{]))/;
/** The steps of an explanation, a statement's limits, and the heading `[488] Zuma Game`. */
const NO_VALUE = /->|<=|→|≤|^\[\d+\] \p{L}/u;

/** Whether a trimmed line gives a value, or with `any` even code, to a field or to `expected`. */
export function assignsField({ roleOf }: Reading, text: string, any = false): boolean {
  const role = roleOf(
    (ASSIGNMENT.exec(text) ?? (any ? /^(\w+)\s*=(?!>)/.exec(text) : null))?.[1] ?? '',
  );
  return isField(role) || role === 'expected';
}

/** Whether a trimmed line starts as a value does, and is no prose or code that merely begins so. */
export function isValueLine(reading: Reading, text: string): boolean {
  if (assignsField(reading, text)) return true;
  if (!VALUE.test(text) || NO_VALUE.test(text.replace(/"[^"]*"/g, ''))) return false;
  return !isSentence(text.replace(/\s(?:#|\/\/).*/, ''));
}

/** Whether a trimmed line that is no value line cannot be a mistyped or an unquoted value either. */
export function isProse(text: string): boolean {
  if (isSentence(text) || isCode(text) || NO_VALUE.test(text)) return true;
  return isWordy(text) && (isCapitalised(text) || /^\P{Ll}*\p{Ll}.*\s|:/u.test(text));
}

/** `57 ms`, `16 MB`, `v2 2024`. */
const AMOUNT = /^\d+ [a-z]{1,2}$|^[a-z]{2} \d+$/i;

/**
 * Whether a record of `text` is a whole, valid case. Where any two words would be valid, bare words
 * such as `Week 3` or `return best` are none, unless they claim an answer.
 */
export function isWholeCase(reading: Reading, record: CaseRecord, text: string): boolean {
  if (!record.fields || !isValid(reading, record)) return false;
  if (/^\W*["']|\w\s*=/.test(text) || record.expected !== undefined) return true;
  const texts = lineFields(reading.puzzle).filter((one) => one.kind === 'text' && !nestingOf(one));
  const words = texts.map(({ name }) => String(record.fields[name]));
  // A typed field takes any string, but one beyond its alphabet is no sign of a case.
  const alphabets = texts.map((field) => typedField(field)?.alphabet);
  if (
    words.some((word, at) =>
      Array.from(word).some((char) => alphabets[at]?.includes(char) === false),
    )
  )
    return false;
  const values = words.join(' ');
  const isMixed = AMOUNT.test(values) || (/\d/.test(values) && /[a-z]/.test(values));
  return !isCode(values) && !isWordy(values) && !isCapitalised(values) && !isMixed;
}

/** What a line is as a case, with no warning. */
export const tryLine = (reading: Reading, text: string, line = 0): CaseRecord =>
  caseOfLine(silenced(reading), text, line);

/** Whether a line is a whole, valid case. */
export const looksLikeCase = (reading: Reading, text: string): boolean =>
  isWholeCase(reading, tryLine(reading, text), text);

/** Whether a line is a valid case, and neither a headline nor code. It may still be a word or two. */
export function passesAsCase(reading: Reading, text: string): boolean {
  if (looksLikeCase(reading, text)) return true;
  return isOneCase(text) && !isCode(text) && isValid(reading, tryLine(reading, text));
}

/** Whether a trimmed line is a value or a case. */
export const isData = (reading: Reading, text: string): boolean =>
  isValueLine(reading, text) || looksLikeCase(reading, text);

export function isMostly<T>(all: readonly T[], isKind: (one: T) => boolean): boolean {
  return all.filter(isKind).length * 2 > all.length;
}
