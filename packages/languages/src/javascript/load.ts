import { InputError } from '@puzzles/engine';
import { cleanText, type Solution, type Source } from '../solution';
import type { Target } from '../target';
import { describeThrown, linesOf, solutionOf } from './attempt';
import { compile, type ScriptSource } from './compile';
import { exportedFunction, namedFunction, type Callable } from './find';
import { librariesFor } from './libraries';
import { missingBehind } from './missing';
import { IDLE, TEST_GLOBALS, TEST_MODULE } from './test-runners';

/** What a place with files and modules can add. A browser needs none of it. */
export interface ScriptHost {
  /** Gives the value of an expression, in the place of `eval`. */
  evaluate?: (code: string) => unknown;
  /** Loads a module. What it cannot find may still be one of the judge's libraries. */
  require?: (id: string) => unknown;
  /** What the script sees as `import.meta`. */
  importMeta?: object;
  /** More names for the script to see, such as `__dirname`. */
  globals?: Readonly<Record<string, unknown>>;
  /** Whether a module's default export comes before a function that it keeps to itself. */
  prefersExports?: boolean;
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

/** The names that one run of a script's top level sees, and its `module`. */
function scopeOf(text: string, host: ScriptHost): { module: { exports: object } } {
  const { modules, globals } = librariesFor(text);
  const require = (id: string): unknown => {
    if (TEST_MODULE.test(id)) return IDLE;
    try {
      if (host.require) return host.require(id);
      throw new Error(`there is no module ${id}; there are ${[...modules.keys()].join(', ')}`);
    } catch (error) {
      if (modules.has(id)) return modules.get(id);
      throw error;
    }
  };
  const module = { exports: {} };
  return {
    ...globals,
    ...TEST_GLOBALS,
    ...host.globals,
    ...{ module, exports: module.exports, require, __meta: host.importMeta ?? {} },
  };
}

/** Gives a function that drops the variables that have been assigned, undeclared, since now. */
function watchGlobals(): () => void {
  const known = new Set(Object.keys(globalThis));
  return () => {
    const added = Object.keys(globalThis).filter((name) => !known.has(name));
    for (const name of added) Reflect.deleteProperty(globalThis, name);
  };
}

/**
 * Runs a JavaScript or TypeScript file, and finds the judge's function in it. For a `processPerCase`,
 * the file runs anew before each later call.
 * Throws an `InputError` that says why it cannot. The file runs with the rights of the caller.
 */
export async function loadScript(
  source: ScriptSource,
  target: Target,
  host: ScriptHost = {},
): Promise<Solution> {
  const { functionName } = target;
  const globalNames = Object.keys(scopeOf(source.text, host));
  const script = await compile(source, target, globalNames, host.evaluate ?? eval);

  async function runTopLevel(): Promise<Callable> {
    const scope = scopeOf(source.text, host);
    const { module } = scope;
    let declared = (): unknown[] => [];
    let fault: InputError | undefined;
    try {
      const run = script.withGlobals((offered) => (declared = offered), ...Object.values(scope));
      await run.call(module.exports);
    } catch (error) {
      fault = new InputError(missingBehind(error) ?? describeThrown(error, source.name));
      if (!isFromTests(error, source, functionName)) throw fault;
    }
    const isExportFirst = host.prefersExports && script.isModule;
    const solve =
      (isExportFirst ? exportedFunction(module.exports, functionName) : undefined) ??
      namedFunction(module.exports, declared(), functionName);
    if (!solve) throw fault ?? new InputError(`it defines no function ${functionName}`);
    return solve;
  }

  const dropGlobals = watchGlobals();
  const first = await runTopLevel();
  if (!target.processPerCase) return solutionOf(first, source.name);
  let calls = 0;
  return solutionOf((...values) => {
    if (calls++ === 0) return first(...values);
    dropGlobals();
    return runTopLevel().then((solve) => solve(...values));
  }, source.name);
}
