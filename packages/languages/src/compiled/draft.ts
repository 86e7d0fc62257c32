import { cleanText } from '../solution';

/** A range of a text, from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/**
 * A user's file while it is made fit to compile. The only edit is to put spaces in the place of
 * something, so that positions stay valid and the compiler names the user's own lines.
 */
export interface Draft {
  text: string;
  /** The same, with spaces for comments and for all that is in quotes, so it is safe to search. */
  code: string;
}

export const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))/;
export const STRING = /"(?:[^"\\\n]|\\[^])*"/;
export const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,9})'/;

/** The tests that TopCoder's editor plugins add to a file, and cut out when they submit it. */
const PLUGIN_TESTS =
  /^[ \t]*\/\/ ?(?:BEGIN CUT HERE|BEGIN KAWIGIEDIT TESTING|CUT begin)[^]*?\/\/ ?(?:END CUT HERE|END KAWIGIEDIT TESTING|CUT end).*/gm;

const spaces = (text: string): string => text.replace(/[^\n]/g, ' ');

/** `quoted` matches each kind of literal, and anything else that is no code. */
export function draftOf(source: string, quoted: readonly RegExp[]): Draft {
  const tokens = new RegExp([COMMENT, ...quoted].map(({ source }) => source).join('|'), 'gm');
  const text = cleanText(source).replace(PLUGIN_TESTS, spaces);
  return { text, code: text.replace(tokens, spaces) };
}

/** Puts spaces in the place of each span. */
export function erase(draft: Draft, spans: readonly Span[]): void {
  const sorted = spans.toSorted((a, b) => a.start - b.start);
  for (const side of ['text', 'code'] as const) {
    const whole = draft[side];
    let edited = '';
    for (const { start, end } of sorted) {
      edited += whole.slice(edited.length, start);
      edited += spaces(whole.slice(edited.length, end));
    }
    draft[side] = edited + whole.slice(edited.length);
  }
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** Erases what a global `pattern` matches in the code, and gives the matches. */
export function eraseMatches(draft: Draft, pattern: RegExp): RegExpExecArray[] {
  const matches = [...draft.code.matchAll(pattern)];
  erase(draft, matches.map(spanOf));
  return matches;
}
