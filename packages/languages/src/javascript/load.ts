import { InputError } from '@puzzles/engine';
import { cleanText, type Solution, type Source, type Target } from '../solution';
import { attemptOf, describeThrown, traceName } from './attempt';
import { LIBRARIES, LIBRARY_GLOBALS } from './libraries';

type Callable = (...values: unknown[]) => unknown;

/** What a place with files and modules can add. A browser needs none of it. */
export interface ScriptHost {
  /** Gives the value of an expression, whose lines stack traces must show under `name`. */
  evaluate?(code: string, name: string): unknown;
  /** Loads a module that is none of the judge's libraries. */
  require?(id: string): unknown;
  /** More names for the script to see, such as `__dirname`. */
  globals?: Readonly<Record<string, unknown>>;
}

const isFunction = (value: unknown): value is Callable => typeof value === 'function';

function member(holder: unknown, key: string): unknown {
  return holder === undefined || holder === null
    ? undefined
    : Reflect.get(Object(holder) as object, key);
}

/** The method `name` of a class, called on a new instance each time, as a judge does. */
function methodOf(type: unknown, name: string): unknown {
  if (!isFunction(member(member(type, 'prototype'), name))) return member(type, name);
  return (...values: unknown[]): unknown => {
    const instance: unknown = Reflect.construct(type as Callable, []);
    return Reflect.apply(member(instance, name) as Callable, instance, values);
  };
}

/** The function of that name among a module's exports, or else its default export. */
export function exportedFunction(exports: unknown, name: string): Callable | undefined {
  const main = member(exports, 'default');
  return [methodOf(exports, name), methodOf(main, name), main, exports].find(isFunction);
}

/** The text without types, `import` and `export`. Every line keeps its number. */
async function toPlainScript(text: string, name: string, hasTypes: boolean): Promise<string> {
  const { transform } = await import('sucrase');
  try {
    const { code } = transform(text, {
      transforms: hasTypes ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: true,
      preserveDynamicImport: true,
    });
    // The judge does not run in strict mode, so a solution may assign to undeclared variables.
    return code.replace(/^"use strict";/, '');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const message = error.message.replace(/\((\d+):\d+\)$/, (_, line) => `(${name}:${line})`);
    throw new InputError(`SyntaxError: ${message}`);
  }
}

/** Lets a file declare a name again, as one with several versions does. The last one counts. */
function allowRedeclaring(code: string): string {
  return code
    .replace(/^( ?)(?:const|let)\b/gm, '$1var')
    .replace(/^( ?)class\s+([\w$]+)/gm, '$1;var $2 = class $2');
}

/** Stands in for a test runner's `describe`, `it` and `test`, so that a file's tests do not run. */
const skipTests = (): undefined => undefined;

/** What the top level of a script is given, and how it hands out what it has declared. */
type Script = (offer: (declared: () => unknown[]) => void, ...globals: unknown[]) => () => unknown;

async function compile(
  { name, text }: Source,
  { functionName, signature }: Target,
  globalNames: string[],
  host: ScriptHost,
): Promise<Script> {
  const declared = [functionName, signature?.className ?? 'Solution']
    .map((id) => `typeof ${id} === 'function' ? ${id} : undefined`)
    .join(', ');
  // The script is a function of its own, so it may declare the names of the globals again.
  const wrap = (code: string, kind: string): Script => {
    const head = `(function (__offer, ${globalNames.join(', ')}) { return ${kind} () {`;
    const directive = /^\s*(['"])use strict\1/.test(code) ? '"use strict";' : '';
    const whole = `${head}${directive}__offer(() => [${declared}]);${code}\n}})`;
    if (host.evaluate) return host.evaluate(whole, traceName(name)) as Script;
    return (0, eval)(`${whole}\n//# sourceURL=${traceName(name)}`) as Script;
  };

  const hasTypes = /\.[cm]?ts$/i.test(name);
  const script = cleanText(text).replace(/^#!.*/, '');
  try {
    if (!hasTypes) return wrap(script, 'function');
  } catch {
    // It may be a module, or hold several versions. A real fault shows again below.
  }
  const plain = await toPlainScript(script, name, hasTypes);
  try {
    return wrap(plain, 'async function');
  } catch {
    return wrap(allowRedeclaring(plain), 'async function');
  }
}

/**
 * Runs a JavaScript or TypeScript file, as its name says, and finds the judge's function in it.
 * Throws an `InputError` that says why it cannot. The file runs with the rights of the caller.
 */
export async function loadScript(
  source: Source,
  target: Target,
  host: ScriptHost = {},
): Promise<Solution> {
  const { functionName } = target;
  const module = { exports: {} };
  const require = (id: string): unknown => {
    if (LIBRARIES.has(id)) return LIBRARIES.get(id);
    if (host.require) return host.require(id);
    throw new Error(`there is no module ${id}; there are ${[...LIBRARIES.keys()].join(', ')}`);
  };
  const globals = {
    ...LIBRARY_GLOBALS,
    ...{ describe: skipTests, it: skipTests, test: skipTests },
    ...{ module, exports: module.exports, require },
    ...host.globals,
  };

  let declared = (): unknown[] => [];
  const find = (): Callable | undefined => {
    const [own, type] = declared();
    return [
      member(module.exports, functionName),
      own,
      methodOf(type, functionName),
      exportedFunction(module.exports, functionName),
    ].find(isFunction);
  };

  let found: Callable | undefined;
  try {
    const script = await compile(source, target, Object.keys(globals), host);
    await script((offered) => (declared = offered), ...Object.values(globals)).call(module.exports);
    found = find();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(describeThrown(error, source.name));
  }
  const solve = found;
  if (!solve) throw new InputError(`it defines no function ${functionName}`);
  return (values) => attemptOf(() => solve(...values), source.name);
}
