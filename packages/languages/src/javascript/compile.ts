import { InputError } from '@puzzles/engine';
import { cleanText, type Source } from '../solution';
import { classNameOf, type Target } from '../target';
import { describeThrown, traceName } from './attempt';
import { allowRedeclaring, refuseLostNamespace, toPlainScript } from './plain';

/** A script is TypeScript if it `hasTypes`. By default its name says so. */
export type ScriptSource = Source & { hasTypes?: boolean };

export interface Script {
  /**
   * Takes the values of the globals, and gives the file's top level as a function. That first calls
   * `offer` with a way to get the judge's function, and then each class, as far as they are declared.
   */
  withGlobals(offer: (declared: () => unknown[]) => void, ...globals: unknown[]): () => unknown;
  /** Whether it has an `export`. */
  isModule: boolean;
}

const CLASS_NAME = /(?<=\bclass +)(?!extends\b)\p{IDS}\p{IDC}*(?=\s*(?:[{<]|extends|implements))/gu;

/** Throws an `InputError` for a syntax error. `evaluate` gives the value of an expression. */
export async function compile(
  { name, text: given, hasTypes = /\.[cm]?ts$/i.test(name) }: ScriptSource,
  target: Target,
  globalNames: string[],
  evaluate: (code: string) => unknown,
): Promise<Script> {
  const text = cleanText(given).replace(/^#!.*/, '');
  // A word in small letters may be a keyword in a comment, which could not be looked up.
  const classes = (text.match(CLASS_NAME) ?? []).filter((id) => !/^[a-z]+$/.test(id)).reverse();
  const declared = [...new Set([target.functionName, classNameOf(target), ...classes])]
    .map((id) => `(() => { try { return ${id}; } catch {} })()`)
    .join(', ');
  // The script is a function of its own, so it may declare the names of the globals again.
  const wrap = (code: string, kind: string): Script['withGlobals'] => {
    const head = `(function (__offer, ${globalNames.join(', ')}) { return ${kind} () {`;
    const directive = /^\s*(['"])use strict\1/.test(code) ? '"use strict";' : '';
    const tail = `}})\n//# sourceURL=${traceName(name)}`;
    const whole = `${head}${directive}__offer(() => [${declared}]);${code}\n${tail}`;
    return evaluate(whole) as Script['withGlobals'];
  };

  try {
    if (!hasTypes) return { withGlobals: wrap(text, 'function'), isModule: false };
  } catch {
    // It may be a module, or hold several versions. A real fault shows again below.
  }
  const plain = await toPlainScript({ name, text }, hasTypes);
  if (hasTypes) refuseLostNamespace({ name, text }, plain, target.functionName);
  let fault: unknown;
  for (const code of [plain, allowRedeclaring(plain)]) {
    try {
      return { withGlobals: wrap(code, 'async function'), isModule: /\bexport\s/.test(text) };
    } catch (error) {
      fault = error;
    }
  }
  throw new InputError(describeThrown(fault, name));
}
