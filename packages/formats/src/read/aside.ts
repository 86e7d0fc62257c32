/**
 * The only way for a reader to leave text out. A reader may be wrong about what is a title, a total
 * or prose; here that costs an error, and never a case.
 */
import { quote } from '@puzzles/engine/solver';
import type { CaseRecord } from '../case';
import { isValueLine, isWholeCase, looksLikeCase } from './looks';
import { isField } from './names';
import type { Line, Reading } from './reading';

/** What a reader takes the text for. */
export type Aside =
  'a title' | 'a total' | 'a comment' | 'an explanation' | 'a printout' | 'the code' | 'the text';

interface Options {
  /** What the reader made of the text. Default: the case that it is as a plain line. */
  record?: CaseRecord;
  /** Warn even if nothing in it looks like data. */
  isTold?: boolean;
}

/** A case inside a sentence or a call: `"G", "GG"`, `5, 1, {3}`, `hand = "GG"`. */
const MENTION =
  /(?:"[\w*]+"|'\w\w+')(?:, ?| and )["'][\w*]+["']|\d, ?-?\d+, ?(?:new int\[\] ?)?[[{] ?-?\d/;
const NAMED_MENTION = /(\w+)(?:\[\])?\s*[=:]\s*(?:["'][\w*]|[[{]+ ?["\d-])/g;
/** In code, small letters without quotes are names, and a lone number is a result. */
const EXPRESSION = /^(?:[a-z][^"'=]*|-?\d+\W*)$/;
/** A row may end in its answer with no mark before it. */
const LAST_NUMBER = /[\s,;|]-?\d+[\s|]*$/;

function mentionsCase(reading: Reading, text: string): boolean {
  const names = [...text.matchAll(NAMED_MENTION)].map(([, name]) => reading.roleOf(name));
  return MENTION.test(text) || names.some(isField);
}

/** Whether a trimmed line is a whole, valid case, perhaps with a number after it. */
function holdsCase(reading: Reading, text: string): boolean {
  const at = text.search(LAST_NUMBER);
  const before = at > 0 && text.slice(0, at).replace(/^\|/, '');
  return looksLikeCase(reading, text) || (before !== false && looksLikeCase(reading, before));
}

/** Leaves text out, unless it is a whole, valid case outside a comment: that is an error. */
export function setAside(reading: Reading, given: Line, as: Aside, options: Options = {}): void {
  const { record, isTold = false } = options;
  const { line } = given;
  const text = given.text.trim();
  const isWhole = record ? isWholeCase(reading, record, text) : holdsCase(reading, text);
  const isCase = isWhole && !(as === 'the code' && EXPRESSION.test(text));
  const start = text.slice(0, 2000);
  const isData = mentionsCase(reading, start) || (as !== 'the code' && isValueLine(reading, start));
  if (isCase && as !== 'a comment') {
    const error = `${quote(text)} is a valid case, but seems to be part of ${as}; put it with the other cases, or begin its line with "# "`;
    reading.emit({ line, error });
  } else if (isCase || isData || isTold) {
    reading.warn(line, `${quote(text)} is left out, as part of ${as}`);
  }
}
