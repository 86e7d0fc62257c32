import { InputError } from '@puzzles/engine';
import { cleanText, type Solution, type Source, type Target } from '../solution';
import { attemptOf, describeThrown, linesOf, traceName } from './attempt';
import { LIBRARIES, LIBRARY_GLOBALS } from './libraries';
import { IDLE, TEST_GLOBALS, TEST_MODULE } from './test-runners';

type Callable = (...values: unknown[]) => unknown;

/** A script is TypeScript if it `hasTypes`. By default its name says so. */
type ScriptSource = Source & { hasTypes?: boolean };

/** What a place with files and modules can add. A browser needs none of it. */
export interface ScriptHost {
  /** Gives the value of an expression, in the place of `eval`. */
  evaluate?(code: string): unknown;
  /** Loads a module that is none of the judge's libraries. */
  require?(id: string): unknown;
  /** What the script sees as `import.meta`. */
  importMeta?: object;
  /** More names for the script to see, such as `__dirname`. */
  globals?: Readonly<Record<string, unknown>>;
}

const isFunction = (value: unknown): value is Callable => typeof value === 'function';

function member(holder: unknown, key: string): unknown {
  return holder === undefined || holder === null
    ? undefined
    : Reflect.get(Object(holder) as object, key);
}

/** A member that, if it is a function, is called with its holder as `this`. */
function boundMember(holder: unknown, key: string): unknown {
  const value = member(holder, key);
  return isFunction(value) ? value.bind(holder) : value;
}

/** The method `name` of an object, or of a class, whose instance is new each time, as a judge's is. */
function methodOf(type: unknown, name: string): unknown {
  if (!isFunction(member(member(type, 'prototype'), name))) return boundMember(type, name);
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
    return code.replace(/^"use strict";/, '').replace(/\bimport\.meta\b/g, '__meta');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const message = error.message.replace(/\((\d+):\d+\)$/, (_, line) => `(${name}:${line})`);
    throw new InputError(`SyntaxError: ${message}`);
  }
}

/** Sucrase takes a namespace for a type, and drops it with all its code. */
function refuseLostNamespace({ name, text }: Source, plain: string, functionName: string): void {
  for (const [index, line] of cleanText(text).split('\n').entries()) {
    const lost = /^\s*(?:export )?namespace (\w+)/.exec(line)?.[1];
    if (lost && (new RegExp(`\\b${lost}\\.\\w`).test(plain) || !plain.includes(functionName))) {
      throw new InputError(`a namespace cannot be run; move its code out (${name}:${index + 1})`);
    }
  }
}

/** Lets a file declare a name again, as one with several versions does. The last one counts. */
function allowRedeclaring(code: string): string {
  return code
    .replace(/^( ?)(?:const|let)\b/gm, '$1var')
    .replace(/^( ?)class\s+([\w$]+)/gm, '$1;var $2 = class $2');
}

/** What the top level of a script is given, and how it hands out what it has declared. */
type Script = (offer: (declared: () => unknown[]) => void, ...globals: unknown[]) => () => unknown;

async function compile(
  { name, text, hasTypes = /\.[cm]?ts$/i.test(name) }: ScriptSource,
  { functionName, signature }: Target,
  globalNames: string[],
  host: ScriptHost,
): Promise<Script> {
  const classes = text.match(/(?<=\bclass +)[A-Z]\w*/g)?.toReversed() ?? [];
  const declared = [...new Set([functionName, signature?.className ?? 'Solution', ...classes])]
    .map((id) => `(() => { try { return ${id}; } catch {} })()`)
    .join(', ');
  // The script is a function of its own, so it may declare the names of the globals again.
  const wrap = (code: string, kind: string): Script => {
    const head = `(function (__offer, ${globalNames.join(', ')}) { return ${kind} () {`;
    const directive = /^\s*(['"])use strict\1/.test(code) ? '"use strict";' : '';
    const tail = `}})\n//# sourceURL=${traceName(name)}`;
    const whole = `${head}${directive}__offer(() => [${declared}]);${code}\n${tail}`;
    return (host.evaluate ? host.evaluate(whole) : (0, eval)(whole)) as Script;
  };

  const script = cleanText(text).replace(/^#!.*/, '');
  try {
    if (!hasTypes) return wrap(script, 'function');
  } catch {
    // It may be a module, or hold several versions. A real fault shows again below.
  }
  const plain = await toPlainScript(script, name, hasTypes);
  if (hasTypes) refuseLostNamespace({ name, text }, plain, functionName);
  let fault: unknown;
  for (const code of [plain, allowRedeclaring(plain)]) {
    try {
      return wrap(code, 'async function');
    } catch (error) {
      fault = error;
    }
  }
  throw new InputError(describeThrown(fault, name));
}

/** Whether an error comes from the file's own tests: code below the function, which calls it. */
function isFromTests(error: unknown, { name, text }: Source, functionName: string): boolean {
  const lines = cleanText(text).split('\n');
  const frames = linesOf(error, name);
  const above = lines.slice(0, (frames.at(-1) ?? 1) - 1).join('\n');
  const below = lines.slice(Math.min(...frames) - 1).join('\n');
  const call = new RegExp(`(?<!function\\s+)\\b${functionName}\\(`);
  return above.includes(functionName) && call.test(below);
}

/**
 * Runs a JavaScript or TypeScript file, and finds the judge's function in it.
 * Throws an `InputError` that says why it cannot. The file runs with the rights of the caller.
 */
export async function loadScript(
  source: ScriptSource,
  target: Target,
  host: ScriptHost = {},
): Promise<Solution> {
  const { functionName } = target;
  const module = { exports: {} };
  const require = (id: string): unknown => {
    if (LIBRARIES.has(id)) return LIBRARIES.get(id);
    if (TEST_MODULE.test(id)) return IDLE;
    if (host.require) return host.require(id);
    throw new Error(`there is no module ${id}; there are ${[...LIBRARIES.keys()].join(', ')}`);
  };
  const globals = {
    ...LIBRARY_GLOBALS,
    ...TEST_GLOBALS,
    ...{ module, exports: module.exports, require, __meta: host.importMeta ?? {} },
    ...host.globals,
  };

  let declared = (): unknown[] => [];
  const find = (): Callable | undefined => {
    const [own, ...types] = declared();
    return [
      boundMember(module.exports, functionName),
      own,
      ...types.map((type) => methodOf(type, functionName)),
      exportedFunction(module.exports, functionName),
    ].find(isFunction);
  };

  const script = await compile(source, target, Object.keys(globals), host);
  let fault: InputError | undefined;
  try {
    await script((offered) => (declared = offered), ...Object.values(globals)).call(module.exports);
  } catch (error) {
    fault = new InputError(describeThrown(error, source.name));
    if (!isFromTests(error, source, functionName)) throw fault;
  }
  const solve = find();
  if (!solve) throw fault ?? new InputError(`it defines no function ${functionName}`);
  return (values) => attemptOf(() => solve(...values), source.name);
}
