import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { splitList, type Value } from './values';

/** A value as source code or a judge writes it: `5`, `"RB"`, `{3, 4}`, `hand = "RB"`. */
export interface Literal {
  name?: string;
  value: Value;
  /** Written with neither quotes nor brackets. */
  bare: boolean;
}

const CLOSERS: Readonly<Record<string, string | undefined>> = {
  '"': '"',
  "'": "'",
  '`': '`',
  '“': '”',
  '„': '“',
  '‘': '’',
  '{': '}',
  '[': ']',
};

const NAME = /([A-Za-z_]\w{0,40})\s{0,9}[=:]\s*/y;
const WORD = /[^\s,;]+/y;
const GAP = /[\s,;]*/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/**
 * The values of a line, with spaces, commas or semicolons between them. A line that has a bare
 * comma in one place and another separator elsewhere, as `1,000 2,000` has, is refused.
 */
export function scanLiterals(text: string): Literal[] {
  const literals: Literal[] = [];
  let commaInNumber = false;
  let otherGap = false;
  let at = matchAt(GAP, text, 0)?.[0].length ?? 0;
  while (at < text.length) {
    const label = matchAt(NAME, text, at);
    at += label?.[0].length ?? 0;
    const name = label?.[1];
    const opener = text.charAt(at);
    const closer = CLOSERS[opener];
    if (closer === undefined) {
      const word = matchAt(WORD, text, at)?.[0];
      if (word === undefined) throw new InputError(`${name ?? 'a name'} has no value`);
      literals.push({ name, value: word, bare: true });
      at += word.length;
    } else {
      const end = text.indexOf(closer, at + 1);
      if (end < 0) throw new InputError(`${quote(text.slice(at))} lacks its closing ${closer}`);
      const inner = text.slice(at + 1, end);
      literals.push({ name, value: '{['.includes(opener) ? splitList(inner) : inner, bare: false });
      at = end + 1;
    }
    const gap = matchAt(GAP, text, at)?.[0] ?? '';
    if (gap === ',' && /^\d,\d$/.test(text.slice(at - 1, at + 2))) commaInNumber = true;
    else if (closer === undefined && /[\d+-]/.test(text.charAt(at + gap.length))) otherGap = true;
    at += gap.length;
  }
  if (commaInNumber && (otherGap || /\d,0\d\d(?!\d)/.test(text))) {
    throw new InputError(
      `a comma in ${quote(text)} may be part of a number or stand between two; ` +
        'write numbers without commas, and a space between them',
    );
  }
  return literals;
}
