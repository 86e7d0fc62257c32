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
  /** What JSON made of it, if it came from there. */
  value?: unknown;
}

/** The name that a remark at the end of a line gets. */
export const REMARK = '#';

const NAME = /(?:and\s+)?(?:([A-Za-z_]\w{0,40})|"(\w{1,40})")\s{0,9}[=:]\s*/y;
const ARROW = /=>|->|→/;
/** A comment, or the verdict that ends a row of a judge's system test. */
const COMMENT = /(?<=\s)(?:#\s|\/\/)|\t(?=Passed|Failed)/;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\w'])'[^']*'/g;
const WORD = /[^\s,;|]+/y;
const GAP = /\s*[,;|]?\s*/y;
/** The brackets of a tuple or an object around a whole case, or a table's bars. */
const ENCLOSED = /^\((.*)\)[,;]?$|^\|(.*)\|$|^\{("\w+"\s*:.*)\}[,;]?$/s;
/** The same, as other languages write a tuple. A typed list looks no different. */
const LISTED = /^\[(["'].*|.*\[.*)\][,;]?$|^\{(".*|.*\{.*)\}[,;]?$/s;

/** A line has a few values beside those of its list. */
const MOST_VALUES = MAX_ITEMS + 100;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The text with its strings blanked, so that a mark inside one means nothing. */
function masked(text: string): string {
  return text.replace(STRING, (one) => one[0] + '_'.repeat(one.length - 2) + one[0]);
}

/** How many more brackets a text opens than it closes. */
export function openBrackets(text: string): number {
  return masked(text).replace(/[^[{]+/g, '').length - masked(text).replace(/[^\]}]+/g, '').length;
}

/** Where the string or the list that begins at `from` of a masked text ends, or else 0. */
function endOf(mask: string, from: number): number {
  const opener = mask[from];
  if (opener === '"' || opener === "'") return mask.indexOf(opener, from + 1) + 1;
  const closer = ']})'['[{('.indexOf(opener)];
  for (let at = from, depth = 0; at < mask.length; at++) {
    if (mask[at] === opener) depth++;
    else if (mask[at] === closer && --depth === 0) return at + 1;
  }
  return 0;
}

/** Takes the remark and the `=> 2` off a line, as literals. */
function splitTail(line: string): { body: string; tail: Literal[] } {
  const mask = masked(line);
  const tail: Literal[] = [];
  let end = line.length;
  for (const [name, mark] of [[REMARK, COMMENT] as const, ['expected', ARROW] as const]) {
    const found = mark.exec(mask.slice(0, end));
    if (!found) continue;
    const text = line.slice(found.index + found[0].length, end).trim();
    tail.unshift({ name, text, shape: 'quoted', gap: ' ' });
    end = found.index;
  }
  return { body: line.slice(0, end).trim(), tail };
}

/**
 * The values of a line, with spaces, commas, semicolons or bars between them. `listName` is what a
 * line with too many is said to have too many of.
 */
export function scanLiterals(line: string, listName: string, hasTypedLists: boolean): Literal[] {
  const { body, tail } = splitTail(line);
  const enclosed = ENCLOSED.exec(body) ?? (hasTypedLists ? null : LISTED.exec(body));
  const text = enclosed?.slice(1).join('').trim() ?? body;
  const mask = masked(text);
  const literals: Literal[] = [];
  for (let at = 0, gap = ''; at < text.length; at += gap.length) {
    const label = matchAt(NAME, text, at);
    const name = label?.slice(1).join('');
    at += label?.[0].length ?? 0;
    const shape = /["']/.test(text.charAt(at)) ? 'quoted' : /[[{(]/.test(text.charAt(at)) && 'list';
    const end = shape ? endOf(mask, at) : at + (matchAt(WORD, text, at)?.[0].length ?? 0);
    if (shape && end === 0) throw new InputError(`${quote(text.slice(at))} is not closed`);
    if (name && end === at) throw new InputError(`${name} has no value`);
    const value = shape === 'quoted' ? text.slice(at + 1, end - 1) : text.slice(at, end);
    literals.push({ name, text: value, shape: shape || (value ? 'bare' : 'empty'), gap });
    if (literals.length > MOST_VALUES) throw tooManyItems(listName);
    at = end;
    gap = matchAt(GAP, text, at)?.[0] ?? '';
  }
  while (literals.at(-1)?.shape === 'empty') literals.pop();
  return literals.concat(tail);
}
