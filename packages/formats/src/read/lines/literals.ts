/** Cuts a line into its values. */
import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { MAX_ITEMS, tooManyItems } from '../../grammar/list';

/** A value as a person, source code or a judge writes it: `5`, `"RB"`, `{3, 4}`, `hand = "RB"`. */
export interface Literal {
  name?: string;
  /** Without its quotes. A list keeps its brackets. */
  text: string;
  /** `empty` is the place between two commas or semicolons. */
  shape: 'bare' | 'quoted' | 'list' | 'empty';
  /** What separates it from the value before. */
  gap: string;
}

/** The name that a remark at the end of a line gets. */
export const REMARK = '#';

const CLOSERS = new Map(Object.entries({ '"': '"', "'": "'", '{': '}', '[': ']', '(': ')' }));

const NAME = /(?:and\s+)?([A-Za-z_]\w{0,40})\s{0,9}[=:]\s*/y;
const ARROW = /=>|->|→/;
const COMMENT = /(?<=\s)(?:#\s|\/\/)/;
const WORD = /[^\s,;|]+/y;
const GAP = /\s*[,;|]?\s*/y;
/** The brackets of a tuple around a whole case, or a table's bars. */
const ENCLOSED = /^\((.*)\)[,;]?$|^\[(["'].*)\][,;]?$|^\{(".*|.*\{.*)\}[,;]?$|^\|(.*)\|$/s;

/** A line has a few values beside those of its list. */
const MOST_VALUES = MAX_ITEMS + 100;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function withoutEnclosure(text: string): string {
  if (!/^[([{|]/.test(text) || !/[)\]}|][,;]?$/.test(text.slice(-2))) return text;
  const inside = ENCLOSED.exec(text)?.slice(1);
  return inside?.find((part: string | undefined) => part !== undefined)?.trim() ?? text;
}

/** The value that begins at `at`, and how many characters it takes. */
function valueAt(text: string, at: number): Pick<Literal, 'text' | 'shape'> & { length: number } {
  const opener = text.charAt(at);
  const closer = CLOSERS.get(opener);
  if (closer === undefined) {
    const word = matchAt(WORD, text, at)?.[0] ?? '';
    return { text: word, shape: word === '' ? 'empty' : 'bare', length: word.length };
  }
  const end = text.indexOf(closer, at + 1);
  if (end < 0) throw new InputError(`${quote(text.slice(at))} lacks its closing ${closer}`);
  const length = end + 1 - at;
  if (opener === closer) return { text: text.slice(at + 1, end), shape: 'quoted', length };
  return { text: text.slice(at, end + 1), shape: 'list', length };
}

/** Where the values of a line end, and its `=> 2` and its remark as literals. */
function tailOf(text: string): { end: number; tail: Literal[] } {
  const tail: Literal[] = [];
  let end = text.length;
  const comment = COMMENT.exec(text);
  if (comment) {
    end = comment.index;
    tail.push({ name: REMARK, text: text.slice(end + 2).trim(), shape: 'quoted', gap: ' ' });
  }
  const arrow = ARROW.exec(text.slice(0, end));
  if (arrow) {
    const answer = text.slice(arrow.index + arrow[0].length, end).trim();
    tail.unshift({ name: 'expected', text: answer, shape: 'quoted', gap: ' ' });
    end = arrow.index;
  }
  return { end, tail };
}

/**
 * The values of a line, with spaces, commas, semicolons or bars between them. `listName` is what a
 * line with too many is said to have too many of.
 */
export function scanLiterals(line: string, listName: string): Literal[] {
  const { end, tail } = tailOf(line);
  const text = withoutEnclosure(line.slice(0, end).trim());
  const literals: Literal[] = [];
  let gap = '';
  for (let at = 0; at < text.length; at += gap.length) {
    const label = matchAt(NAME, text, at);
    at += label?.[0].length ?? 0;
    const { length, ...value } = valueAt(text, at);
    if (label && length === 0) throw new InputError(`${label[1]} has no value`);
    if (literals.push({ name: label?.[1], ...value, gap }) > MOST_VALUES) {
      throw tooManyItems(listName);
    }
    at += length;
    gap = matchAt(GAP, text, at)?.[0] ?? '';
  }
  while (literals.at(-1)?.shape === 'empty') literals.pop();
  return literals.concat(tail);
}
