/** Tells data from the prose and the code around it. */
import { quote } from '@puzzles/engine/solver';
import type { Reading } from '../form';
import { looksLikeCase } from '../lines/line-case';
import { isCapitalised, isCode, isSentence, isWordy } from '../lines/looks';
import { isField } from '../names';

/** `board = "RB"`, `holes: [3]`, or `hand =` with its value below; not `board = shrink(board)`. */
const ASSIGNMENT =
  /^(\w{1,40})\s*(?:=\s*$|[=:]\s*(?:["'[{]|[-−]?\d|[A-Z*]+\s*(?:[,;\s]|$)|[A-Za-z]+(?:$|[,;\s]+\w+\s*[=:])))/;
/** `"RB"`, `{3`, `5`, `5, 1`; not `9 cells`. */
const VALUE =
  /^\(?(?:["'][\w*]*(?:["']|$)|[[{]\s*(?:[-−"'\]}]|\d+(?![\d.])|$)|[-+−–]?\d+(?:$|\s*[,;\]}]|\s+[-+−\d[{]))/;
/** The steps of an explanation, a statement's limits, and the heading `[488] Zuma Game`. */
const NO_VALUE = /->|<=|→|≤|^\[\d+\] \p{L}/u;
/** A case inside a sentence or a call: `"G", "GG"`, `5, 1, {3}`, `hand = "GG"`. */
const MENTION =
  /(?:"[\w*]+"|'\w\w+')(?:, ?| and )["'][\w*]+["']|\d, ?-?\d+, ?(?:new int\[\] ?)?[[{] ?-?\d/;
const NAMED_MENTION = /(\w+)(?:\[\])?\s*[=:]\s*(?:["'][\w*]|[[{] ?-?\d)/g;

/** Whether a trimmed line gives a value to a field, or to the expected answer. */
export function assignsField({ roleOf }: Reading, text: string): boolean {
  const role = roleOf(ASSIGNMENT.exec(text)?.[1] ?? '');
  return isField(role) || role === 'expected';
}

/** Whether a trimmed line starts as a value does, and is no prose or code that merely begins so. */
export function isValueLine(reading: Reading, text: string): boolean {
  if (assignsField(reading, text)) return true;
  return (
    VALUE.test(text) && !NO_VALUE.test(text) && !isSentence(text.replace(/\s(?:#|\/\/).*/, ''))
  );
}

/** Whether a trimmed line that is no value line cannot be a mistyped or an unquoted value either. */
export function isProse(text: string): boolean {
  if (isSentence(text) || isCode(text) || NO_VALUE.test(text)) return true;
  return isWordy(text) && (isCapitalised(text) || /^\P{Ll}*\p{Ll}.*\s|:/u.test(text));
}

/** Warns if a line that is left out, as part of `what`, seems to hold a case. */
export function warnOfCase(reading: Reading, text: string, line: number, what: string): void {
  const start = text.slice(0, 2000).trim();
  const names = [...start.matchAll(NAMED_MENTION)].map(([, name]) => reading.roleOf(name));
  if (
    MENTION.test(start) ||
    names.some(isField) ||
    isValueLine(reading, start) ||
    looksLikeCase(reading, start)
  ) {
    reading.warn(line, `${quote(start)} is left out, as part of ${what}`);
  }
}
