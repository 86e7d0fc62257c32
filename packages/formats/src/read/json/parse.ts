/** Parses JSON, or the literals of Python, JavaScript and C, without losing a digit. */
import { InputError } from '@puzzles/engine';
import jsTokens from 'js-tokens';

const MAY_LOSE_DIGITS = /\d{16}|\d[.eE]/;
const SPELLINGS = new Map(
  Object.entries({
    ...{ True: 'true', False: 'false' },
    ...{ None: 'null', undefined: 'null', nan: 'null', NaN: 'null' },
  }),
);

function inDoubleQuotes(text: string): string {
  const swaps: Partial<Record<string, string>> = { "'": '"', '"': '\\"', "\\'": "'" };
  return text.replace(/^'|\\.|"|'$/g, (part) => swaps[part] ?? part);
}

/**
 * Spells a literal as JSON: tuples and sets as arrays, names and strings in double quotes, and each
 * number but a short integer as a string, for the grammar of numbers to read. Nothing is mended.
 */
export function respell(text: string, { asList = false } = {}): string {
  if (asList && !/^[[{(].*['{(]|^[{(]|,\s*\]/s.test(text)) return text;
  const tokens = [...jsTokens(text)].filter(({ type }) => !/Space|Comment|Terminator/.test(type));
  const valueAt = (at: number): string => tokens.at(at)?.value ?? '';
  const closers: string[] = [];
  const parts: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { type, value } = tokens[at];
    if (/^[[{(]$/.test(value)) {
      const isObject =
        value === '{' && !asList && (valueAt(at + 1) === '}' || valueAt(at + 2) === ':');
      parts.push(isObject ? '{' : '[');
      closers.push(isObject ? '}' : ']');
    } else if (/^[\]})]$/.test(value)) {
      if (parts.at(-1) === ',') parts.pop();
      parts.push(closers.pop() ?? value);
    } else if (type === 'StringLiteral') {
      parts.push(value.startsWith("'") ? inDoubleQuotes(value) : value);
    } else if (valueAt(at + 1) === ':') {
      parts.push(JSON.stringify(value));
    } else if (type === 'NumericLiteral') {
      const sign = /^[-+]$/.test(parts.at(-1) ?? '') ? parts.splice(-1).join('') : '';
      const number = sign + value + (valueAt(at + 1) === 'L' ? valueAt(++at) : '');
      parts.push(/^-?(?:0|[1-9]\d{0,14})$/.test(number) ? number : `"${number}"`);
    } else {
      parts.push(SPELLINGS.get(value) ?? value);
    }
  }
  return parts.join(' ');
}

/** The value that `text` spells. Throws an `InputError` if it spells none. */
export function parseLiteral(text: string): unknown {
  let fault = '';
  try {
    const value: unknown = JSON.parse(text);
    if (!MAY_LOSE_DIGITS.test(text)) return value;
  } catch (error) {
    fault = error instanceof Error ? error.message.slice(0, 200).replace(/\s+/g, ' ') : '';
  }
  try {
    return JSON.parse(respell(text));
  } catch {
    throw new InputError(`not valid JSON: ${fault}`);
  }
}
