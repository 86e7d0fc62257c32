import { MAX_CASE_LENGTH } from '../../case';
import { quote } from '@puzzles/engine/solver';
import { TOO_LONG, type FormReader } from '../form';

/** The text of one case, or why there is none. */
export type Frame = { line: number } & ({ json: string } | { error: string });

const MAX_DEPTH = 64;
/** Of a comment or of stray text, only this many characters are looked at. */
const LOOKED_AT = 400;
/** What stands between cases and is none: a Markdown fence, or the end of a statement. */
const FILLER = /^(?:```|~~~|;\s*$)/;
/** What source code puts before a list of cases: `cases =`, `const cases: Case[] =`. */
const DECLARATION = /^(?:[\w.]+ )*[\w.]+(?:: ?[\w<>[\], ]+?)? ?= *$|^export default $/;

/** An object or an array that has begun, or stray text where one was due. */
interface Open {
  line: number;
  indent: number;
  /** The text that came in earlier pieces. */
  text: string;
  /** 0 for stray text. */
  depth: number;
  /** It has been refused, and is followed only to find its end. */
  refused: boolean;
  /** Nothing but its opening bracket has come yet. */
  empty: boolean;
  /** Its `[` stands alone on a line, so that another `[` below it may be its own. */
  pretty: boolean;
}

const isOpener = (char: string): boolean => char === '{' || char === '[' || char === '(';
const isCloser = (char: string): boolean => char === '}' || char === ']' || char === ')';

/**
 * Cuts JSON Lines, or one array of any length, into cases, so that each is parsed alone. A case with
 * a bracket missing ends where a later line opens another, indented no deeper than itself.
 * `onComment` gets each comment that stands between cases.
 */
export function jsonFramer(
  onFrame: (frame: Frame) => void,
  onComment: (text: string, line: number) => void,
): FormReader {
  let line = 1;
  let indent = 0;
  let atLineStart = true;
  /** The quote that began the string being read. */
  let inString = '';
  /** What has come of the comment being read. */
  let comment: string | undefined;
  /** What has come of the stray text on this line. */
  let stray = '';
  let escaped = false;
  let previous = '';
  let open: Open | undefined;
  /** The line on which the array of cases began, while inside it. */
  let arrayLine: number | undefined;
  /** A case outside any array is whole only if nothing stray follows it on its line. */
  let held: Frame | undefined;
  let piece = '';
  let from = 0;

  function release(): void {
    if (held) onFrame(held);
    held = undefined;
  }

  function refuse(value: Open, error: string): void {
    held = undefined;
    if (!value.refused) onFrame({ line: value.line, error });
    value.refused = true;
    value.text = '';
  }

  function begin(at: number, depth: number): void {
    if (depth > 0) release();
    open = { line, indent, text: '', depth, refused: false, empty: true, pretty: false };
    from = at;
    stray = '';
  }

  function close(value: Open, to: number, complete: boolean): void {
    const text = value.refused ? '' : value.text + piece.slice(from, to);
    open = undefined;
    if (value.depth === 0 && !complete && FILLER.test(text)) return;
    if (text.length > MAX_CASE_LENGTH) refuse(value, TOO_LONG);
    else if (value.depth > 0) refuse(value, 'not valid JSON: a bracket or a quote is not closed');
    else if (!complete) refuse(value, `${quote(text.trim())} is not a JSON object or array`);
    else if (!value.refused) held = { line: value.line, json: text };
    if (arrayLine !== undefined) release();
  }

  function readBetween(char: string, at: number): void {
    if (isOpener(char)) begin(at, 1);
    else if (char === ']' && arrayLine !== undefined) arrayLine = undefined;
    else if (char !== ',') begin(at, 0);
    if (open?.depth === 0) stray = char;
  }

  function readInside(value: Open, char: string, at: number): void {
    const isArray = value.empty && previous === '[';
    if (isArray && arrayLine === undefined && (isOpener(char) || char === ']')) {
      arrayLine = value.line;
      open = undefined;
      readBetween(char, at);
      return;
    }
    if (value.empty && previous !== '{') value.pretty = atLineStart;
    value.empty = false;
    const mayBeOwn = char !== '{' && (value.pretty || previous === ':');
    if (atLineStart && indent <= value.indent && isOpener(char) && !mayBeOwn) {
      close(value, at, false);
      begin(at, 1);
    } else if (isOpener(char)) {
      if (++value.depth > MAX_DEPTH) refuse(value, `JSON is nested more than ${MAX_DEPTH} deep`);
    } else if (isCloser(char)) {
      if (--value.depth === 0) close(value, at + 1, true);
    } else if (char === '"' || char === "'") {
      inString = char;
    }
  }

  function endLine(at: number): void {
    if (open?.depth === 0) close(open, at, false);
    release();
    if (comment && !open) onComment(comment.replace(/^[/#]+/, ''), line);
    comment = undefined;
    line++;
    indent = 0;
    atLineStart = true;
    inString = '';
    escaped = false;
  }

  /** Whether stray text ends before `char`. Outside an array, only a declaration does. */
  function endsStray(value: Open, char: string, at: number): boolean {
    if (arrayLine === undefined) {
      if (!isOpener(char) || !DECLARATION.test(stray)) return false;
      open = undefined;
    } else {
      if (!isOpener(char) && char !== ',' && char !== ']') return false;
      close(value, at, false);
    }
    return true;
  }

  function read(char: string, at: number): void {
    if (open?.depth === 0 && !endsStray(open, char, at)) {
      if (stray.length < LOOKED_AT) stray += char;
      return;
    }
    if (open) readInside(open, char, at);
    else readBetween(char, at);
  }

  return {
    push(text) {
      piece = text;
      from = 0;
      for (let at = 0; at < text.length; at++) {
        const char = text[at];
        if (char === '\n') {
          endLine(at);
        } else if (inString) {
          if (!escaped && char === inString) inString = '';
          escaped = !escaped && char === '\\';
        } else if (comment !== undefined) {
          if (comment.length < LOOKED_AT) comment += char;
        } else if (char === ' ' || char === '\t' || char === '\u00a0') {
          if (atLineStart) indent++;
          else if (open?.depth === 0 && stray.length < LOOKED_AT) stray += ' ';
        } else if ((char === '#' || char === '/') && open?.depth !== 0) {
          comment = char;
        } else {
          read(char, at);
          previous = char;
          atLineStart = false;
        }
      }
      if (open && !open.refused) open.text += text.slice(from);
      if (open && open.text.length > MAX_CASE_LENGTH) refuse(open, TOO_LONG);
      piece = '';
    },
    pause: release,
    end() {
      const cutShort = open !== undefined;
      if (open) close(open, 0, false);
      release();
      if (comment) onComment(comment.replace(/^[/#]+/, ''), line);
      if (arrayLine !== undefined && !cutShort) {
        onFrame({ line, error: `the JSON array that begins on line ${arrayLine} is not closed` });
      }
    },
  };
}
