// Turns a module or TypeScript into a script that any engine runs. Every line keeps its number.
import { InputError } from '@puzzles/engine';
import type { Source } from '../solution';

const PLACE = /\((\d+):\d+\)$/;
/** Each costs a parse of the file. */
const MOST_SUSPECTS = 100;

/**
 * Sucrase reads a string or a regular expression on past the end of its line, and so fails further
 * down. It names the true fault if the text is cut after that line.
 */
function unclosedLiteral(text: string, convert: (text: string) => string): string | undefined {
  const lines = text.split('\n');
  const hasOdd = (line: string): boolean =>
    !line.endsWith('\\') && ['"', "'", '/'].some((mark) => line.split(mark).length % 2 === 0);
  const suspects = lines.flatMap((line, index) => (hasOdd(line) ? index + 1 : []));
  for (const count of suspects.slice(0, MOST_SUSPECTS)) {
    try {
      convert(lines.slice(0, count).join('\n'));
    } catch (error) {
      const fault = /Unterminated (?:string constant|regular expression)/.exec(String(error));
      if (fault) return `${fault[0]} (${count}:0)`;
    }
  }
  return undefined;
}

/** The text without types, `import` and `export`. Throws an `InputError` for a syntax error. */
export async function toPlainScript({ name, text }: Source, hasTypes: boolean): Promise<string> {
  const { transform } = await import('sucrase');
  const convert = (code: string): string =>
    transform(code, {
      transforms: hasTypes ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: true,
      preserveDynamicImport: true,
    }).code;
  try {
    // The judge does not run in strict mode, so a solution may assign to undeclared variables.
    return convert(text)
      .replace(/^"use strict";/, '')
      .replace(/\bimport\.meta\b/g, '__meta');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const fault = unclosedLiteral(text, convert);
    const message = (fault ?? error.message).replace(PLACE, (_, line) => `(${name}:${line})`);
    throw new InputError(`SyntaxError: ${message}`);
  }
}

/** Sucrase takes a namespace for a type, and drops it with all its code. */
export function refuseLostNamespace(source: Source, plain: string, functionName: string): void {
  for (const [index, line] of source.text.split('\n').entries()) {
    const lost = /^\s*(?:export )?namespace (\w+)/.exec(line)?.[1];
    if (lost && (new RegExp(`\\b${lost}\\.\\w`).test(plain) || !plain.includes(functionName))) {
      const place = `${source.name}:${index + 1}`;
      throw new InputError(`a namespace cannot be run; move its code out (${place})`);
    }
  }
}

/** Lets a file declare a name again, as one with several versions does. The last one counts. */
export function allowRedeclaring(code: string): string {
  return code
    .replace(/^( ?)(?:const|let)\b/gm, '$1var')
    .replace(/^( ?)class\s+([\p{IDC}$]+)/gmu, '$1;var $2 = class $2');
}
