/** Cuts JSON Lines, or one array of any length, into the texts of its cases. */
import { quote } from '@puzzles/engine/solver';
import jsTokens from 'js-tokens';
import { MAX_CASE_LENGTH } from '../../case';
import { TOO_LONG, type FormReader, type Line } from '../reading';

/** Where the parts of the input go. */
export interface FrameSink {
  onCase(text: string, line: number): void;
  onFault(error: string, line: number): void;
  onComment(comment: Line): void;
  /** A line outside the array that does not begin as a case does. */
  onStray(stray: Line): void;
}

const MAX_DEPTH = 64;
/** What source code puts before a list of cases: `cases =`, `const cases: Case[] =`. */
export const DECLARATION =
  /^\s*(?:(?:[\w.]+ ){0,3}[\w.]+(?:: ?[\w<>[\], ]{1,80}?)? ?= *|export default )(?=[[({])/;
/** A line of JSON Lines that is one flat case, as nearly all are, and so needs no scanning. */
const FLAT = /^\s*(\{[^{}[\]/#]*(?:\[[^{}[\]/#]*\][^{}[\]/#]*)*\}),?$/;

/** An object or an array that has begun. */
interface Frame {
  line: number;
  indent: number;
  /** Undefined once it has been refused, and is followed only to find its end. */
  text: string | undefined;
  depth: number;
  /** It is nothing but `[`s so far. */
  isBare: boolean;
  /** A `[` alone on its line began it, so another at the start of a line may be its own. */
  isPretty?: boolean;
  /** Its last line ended where a list is due. */
  awaitsList?: boolean;
}

const isOpener = (token: string): boolean => token === '{' || token === '[' || token === '(';
const isCloser = (token: string): boolean => token === '}' || token === ']' || token === ')';

/**
 * Each case is parsed alone, so a bad one costs only itself: one with a bracket missing ends where a
 * later line opens another, indented no deeper. The first value of a case has `nesting` brackets.
 */
export function jsonFramer(nesting: number, sink: FrameSink): FormReader {
  let line = 1;
  /** What has come of this line since its last bracket. */
  let rest = '';
  let atLineStart = true;
  let isLineSpoilt = false;
  let open: Frame | undefined;
  /** The line on which the array of cases began, while inside it. */
  let arrayLine: number | undefined;
  /** A case outside any array is whole only if nothing stray follows it on its line. */
  let held: Line | undefined;

  function release(): void {
    if (held) sink.onCase(held.text, held.line);
    held = undefined;
  }

  function refuse(frame: Frame, error: string): void {
    if (frame.text !== undefined) sink.onFault(error, frame.line);
    frame.text = undefined;
  }

  function append(frame: Frame, text: string): void {
    if (frame.text !== undefined && (frame.text += text).length > MAX_CASE_LENGTH)
      refuse(frame, TOO_LONG);
  }

  function abandon(): void {
    if (open) refuse(open, 'not valid JSON: a bracket or a quote is not closed');
    open = undefined;
  }

  function readBetween(gap: string, bracket: string): void {
    const endsArray = bracket === ']' && arrayLine !== undefined;
    const stray = (gap + (endsArray || isOpener(bracket) ? '' : bracket)).replace(/^[\s,;]+/, '');
    if (stray !== '') {
      held = undefined;
      isLineSpoilt = arrayLine === undefined;
      sink.onFault(`${quote(stray.replace(/,\s*$/, ''))} is not a JSON object or array`, line);
    }
    if (endsArray) arrayLine = undefined;
    if (isLineSpoilt || !isOpener(bracket)) return;
    release();
    const indent = atLineStart ? gap.length : 0;
    open = { line, indent, text: bracket, depth: 1, isBare: bracket === '[' };
  }

  function readInside(frame: Frame, gap: string, bracket: string): void {
    const isNext = gap.trim() === '';
    const isTooDeep = bracket === '[' ? frame.depth > nesting : frame.depth === 1;
    if (frame.isBare && isNext && isTooDeep && arrayLine === undefined) {
      // The first bracket was that of the array of cases.
      arrayLine = frame.line;
      frame.text = frame.text?.slice(1);
      if (--frame.depth === 0) open = undefined;
    } else if (atLineStart && isNext && isOpener(bracket) && gap.length <= frame.indent) {
      if (bracket === '{' || !(frame.isPretty || frame.awaitsList)) abandon();
    }
    if (open) extend(frame, gap, bracket);
    else readBetween(gap, bracket);
  }

  function extend(frame: Frame, gap: string, bracket: string): void {
    frame.isBare &&= gap.trim() === '' && bracket === '[';
    frame.depth += isOpener(bracket) ? 1 : -1;
    append(frame, gap + bracket);
    if (frame.depth > MAX_DEPTH) refuse(frame, `JSON is nested more than ${MAX_DEPTH} deep`);
    if (frame.depth > 0) return;
    open = undefined;
    if (frame.text !== undefined) held = { text: frame.text, line: frame.line };
    if (arrayLine !== undefined) release();
  }

  /** Reads `rest` up to its last bracket. Gives the length of what then precedes a comment. */
  function scan(): number {
    let from = 0;
    let at = 0;
    for (const { value } of jsTokens(rest)) {
      if (isLineSpoilt || /^(?:[#`]|\/(?!\*.*\*\/$))/.test(value)) break;
      at += value.length;
      if (!isOpener(value) && !isCloser(value)) continue;
      if (open) readInside(open, rest.slice(from, at - 1), value);
      else readBetween(rest.slice(from, at - 1), value);
      from = at;
      atLineStart = false;
    }
    rest = rest.slice(from);
    return at - from;
  }

  /** Whether the line so far is text outside the array, such as a title or a declaration. */
  const isOutside = (): boolean =>
    atLineStart && !open && arrayLine === undefined && /^\s*[^\s[{(,;#/`]/.test(rest);

  function finishLine(): void {
    if (isOutside()) rest = rest.replace(DECLARATION, '');
    const flat = atLineStart && !open && rest.length < 10_000 && FLAT.exec(rest);
    if (flat) sink.onCase(flat[1], line);
    else if (isOutside()) sink.onStray({ text: rest, line });
    else finishScan(scan());
    release();
    line++;
    rest = '';
    atLineStart = true;
    isLineSpoilt = false;
  }

  function finishScan(length: number): void {
    if (isLineSpoilt) return;
    const gap = rest.slice(0, length);
    if (open) {
      open.isBare &&= gap.trim() === '';
      open.isPretty ||= open.isBare;
      open.awaitsList = (open.depth > 1 ? /[:,]\s*$|^$/ : /:\s*$/).test(gap.slice(-80));
      append(open, `${gap}\n`);
      return;
    }
    readBetween(gap, '');
    release();
    if (/^[#/]/.test(rest.slice(length)))
      sink.onComment({ text: rest.slice(length).replace(/^[#/]+/, ''), line });
  }

  return {
    push(text) {
      const pieces = text.split('\n');
      for (const [at, piece] of pieces.entries()) {
        if (at > 0) finishLine();
        rest += piece;
      }
      // A line may hold a whole array, so its cases do not wait for its end.
      if (/[[\]{}()]/.test(pieces.at(-1) ?? '') && !isOutside()) scan();
      if (rest.length <= MAX_CASE_LENGTH) return;
      if (open) refuse(open, TOO_LONG);
      else if (!isLineSpoilt) sink.onFault(TOO_LONG, line);
      open = undefined;
      isLineSpoilt = true;
      atLineStart = false;
      rest = '';
    },
    pause: release,
    end() {
      finishLine();
      if (open) abandon();
      else if (arrayLine !== undefined)
        sink.onFault(`the JSON array that begins on line ${arrayLine} is not closed`, line - 1);
    },
  };
}
