// Finds the definitions of functions by their look alone, so it needs no parser and no language.
import { cleanText } from './solution';
import { snakeCase } from './starter';

/** Comments, and what is in quotes. A `#` opens a comment only at the start of a line. */
const NO_CODE =
  /"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|\/\*[^]*?\*\/|\/\/.*|^[ \t]*#(?!\[).*/gm;

/** Go exports a function by a capital letter. */
export function capitalised(name: string): string {
  return name.replace(/^./, (letter) => letter.toUpperCase());
}

const literal = (name: string): string => name.replace(/\W/g, '\\$&');

const PARAMETERS = String.raw`\([^(){};]*\)`;
const FUNCTION_VALUE = String.raw`(?:async\s*)?(?:function\b|lambda\b|(?:${PARAMETERS}[^=;\n]*|\w+\s*)=>)`;

function definitionOf(functionName: string): RegExp {
  const name = literal(functionName);
  const forms = [
    String.raw`\b(?:def|function|func|fn)\s+${name}\b`,
    String.raw`\bfn\s+${literal(snakeCase(functionName))}\b`,
    String.raw`\bfunc\s+${literal(capitalised(functionName))}\b`,
    // A method, with what may follow its parameters: `const`, `throws E`, `: number`, `-> int`.
    String.raw`(?<![\w.])${name}\s*${PARAMETERS}[\w\s:>,.-]*\{`,
    String.raw`\b${name}\s*(?::[^=\n]*=|[=:])\s*${FUNCTION_VALUE}`,
  ];
  return new RegExp(forms.join('|'));
}

/** Another function under this name, or a mere variable. */
function aliasOf(functionName: string): RegExp {
  const name = literal(functionName);
  return new RegExp(String.raw`\b${name}\s*[=:]\s*[A-Za-z_$]|\bas\s+${name}\b`);
}

/** Those of `names` that a source in any of the languages defines, and does not merely call. */
export function definedFunctions(text: string, names: readonly string[]): string[] {
  const code = cleanText(text).replace(NO_CODE, ' ');
  const defined = names.filter((name) => definitionOf(name).test(code));
  return defined.length > 0 ? defined : names.filter((name) => aliasOf(name).test(code));
}
