// Just enough parsing of the languages with braces to find the judge's function, and to erase whole
// declarations. What is not understood is left for the compiler.
import type { Span } from './draft';

/** A declaration: a class, a function, an import, a variable. */
export interface Item extends Span {
  /** Its code before the first brace, with single spaces. */
  head: string;
  /** What is between its braces, if it has any. */
  body?: Span;
}

/** A function, and the names of the classes or modules around it, outermost first. */
export interface Version {
  item: Item;
  path: string[];
  /** The body of the innermost of them. */
  within?: Span;
}

/** Whether a declaration ends after `mark`, which is a `}` or a line end outside all brackets. */
export type EndsAt = (mark: string, head: string) => boolean;

const atBrace: EndsAt = (mark) => mark === '}';
/** Classes nest deeper than this only in files that no one wrote by hand. */
const DEEPEST = 8;

/** The declarations that stand side by side in `code`, or in a span of it. */
export function itemsOf(code: string, within?: Span, endsAt = atBrace): Item[] {
  const { start: from, end: to } = within ?? { start: 0, end: code.length };
  const items: Item[] = [];
  let start = from;
  let body: Span | undefined;
  let depth = 0;
  const headUpTo = (at: number): string =>
    code
      .slice(start, body ? body.start - 1 : at)
      .replace(/\s+/g, ' ')
      .trim();
  const close = (end: number): void => {
    const head = headUpTo(end);
    if (head !== '' || body) items.push({ start, end, head, body });
    [start, body] = [end, undefined];
  };

  for (let at = from; at < to; at++) {
    const mark = code[at];
    if (mark === '{' && depth === 0) body ??= { start: at + 1, end: to };
    if ('([{'.includes(mark)) depth++;
    if (')]}'.includes(mark) && depth > 0) depth--;
    if (depth > 0) continue;
    if (mark === '}' && body?.end === to) body.end = at;
    const mayEnd = mark === '\n' || (mark === '}' && code[at + 1] !== ';');
    if (mark === ';' || (mayEnd && endsAt(mark, mark === '}' ? headUpTo(at) : ''))) close(at + 1);
  }
  close(to);
  return items;
}

/** How a language spells what `versionsOf` looks for. */
export interface Grammar {
  /** Matches the head of a class or a module, and captures its name. */
  container: RegExp;
  /** Matches the head of the function. */
  definition: RegExp;
  endsAt?: EndsAt;
}

/** Every definition of a function, at any depth, in the order of the file. */
export function versionsOf(
  code: string,
  grammar: Grammar,
  within?: Span,
  path: string[] = [],
): Version[] {
  return itemsOf(code, within, grammar.endsAt).flatMap((item) => {
    if (grammar.definition.test(item.head)) return [{ item, path, within }];
    const match = path.length < DEEPEST && item.body && grammar.container.exec(item.head);
    if (!match) return [];
    return versionsOf(code, grammar, item.body, match[1] ? [...path, match[1]] : path);
  });
}

/** The version that a judge would call: the last in its own class, or else the last of all. */
export function chooseVersion(versions: Version[], className: string): Version | undefined {
  return versions.findLast(({ path }) => path.at(-1) === className) ?? versions.at(-1);
}

/** The items that a later one replaces, since `keyOf` says that both declare the same thing. */
export function superseded(items: Item[], keyOf: (item: Item) => string | undefined): Item[] {
  const keys = items.map(keyOf);
  const last = new Map(keys.map((key, index) => [key, index]));
  return items.filter((_, index) => keys[index] !== undefined && last.get(keys[index]) !== index);
}

const PARAMETER_NAME = /(?<=[\p{IDC}>\]] |[&*] ?)\p{IDC}+ ?(?=,|$)/gu;

/** What a member of a C++ or Java class declares: a field, or a method with its parameters' types. */
function memberKeyOf({ head }: Item): string | undefined {
  const [declared] = head.replace(/^(?:\w+ ?: )+|@\w+ /g, '').split('=');
  const method = /(~?\p{IDC}+) ?\((.*)\)(.*)/u.exec(declared);
  if (!method) return /^\p{IDC}.* (\p{IDC}+) ?;?$/u.exec(declared)?.[1];
  const types = method[2].replace(PARAMETER_NAME, '').replaceAll(' ', '');
  return `${method[1]}(${types})${method[3]}`;
}

/** If one class holds several versions of the `chosen` function, the members that it declares again. */
export function earlierMembers(code: string, versions: Version[], chosen?: Version): Item[] {
  const earlier = chosen?.within ? superseded(itemsOf(code, chosen.within), memberKeyOf) : [];
  // An overload is no second version.
  const isVersion = ({ start }: Item): boolean => versions.some(({ item }) => item.start === start);
  return earlier.some(isVersion) ? earlier : [];
}
