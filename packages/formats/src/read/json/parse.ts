/** Parses one case of JSON, or of the literals of Python and JavaScript, without losing a digit. */
import { InputError } from '@puzzles/engine';
import { parse } from 'lossless-json';

const MAY_LOSE_DIGITS = /\d{16}|\d[.eE]/;

/** A string in either quotes, a comment, a word or a number, a round bracket, or a set. */
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|(?:#|\/\/).*|[\w$.+-]+(?:\s*:)?|[()]|\{\s*-?\d[\d\s,-]*\}/g;
const LAST_COMMA = /("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[\]}])/g;
const SPELLINGS = new Map(
  Object.entries({
    ...{ '(': '[', ')': ']', True: 'true', False: 'false' },
    ...{ None: 'null', undefined: 'null', nan: 'null', NaN: 'null' },
  }),
);

function spellAsJson(token: string): string {
  if (token.startsWith('"')) return token;
  if (token.startsWith("'")) {
    return token.replace(/^'|\\.|"|'$/g, (part) => {
      if (part === "'") return '"';
      return part === '"' ? '\\"' : part === "\\'" ? "'" : part;
    });
  }
  if (/^[#/]/.test(token)) return '';
  if (token.startsWith('{')) return `[${token.slice(1, -1)}]`;
  if (token.endsWith(':')) return `"${token.slice(0, -1).trim()}":`;
  // The grammar for numbers reads `5n`, `+5` and `1_000`.
  if (/^\+\d|^-?\d.*[_nL]/.test(token)) return `"${token}"`;
  return SPELLINGS.get(token) ?? token;
}

/** Every number that is not a short integer is kept as its text. */
function parseExactly(json: string): unknown {
  if (!MAY_LOSE_DIGITS.test(json)) return JSON.parse(json);
  return parse(json, null, {
    parseNumber: (text) => (/^-?\d{1,15}$/.test(text) ? Number(text) : text),
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

/** The value that `text` spells. Throws an `InputError` if it spells none. */
export function parseLiteral(text: string): unknown {
  try {
    return parseExactly(text);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    try {
      return parseExactly(text.replace(TOKEN, spellAsJson).replace(LAST_COMMA, '$1'));
    } catch {
      // The first error speaks of the text as it was written.
      throw new InputError(`not valid JSON: ${error.message.slice(0, 200).replace(/\s+/g, ' ')}`);
    }
  }
}
