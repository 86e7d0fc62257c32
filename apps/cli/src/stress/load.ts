import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction, constants } from 'node:vm';
import { createDecoder } from '@puzzles/formats';

type Solution = (...values: unknown[]) => unknown;

const isFunction = (value: unknown): value is Solution => typeof value === 'function';

function member(holder: unknown, key: string): unknown {
  return holder === undefined || holder === null
    ? undefined
    : Reflect.get(Object(holder) as object, key);
}

/** The function of that name among a module's exports, or else its default export. */
function exported(exports: unknown, name: string): Solution | undefined {
  const main = member(exports, 'default');
  return [member(exports, name), member(main, name), main, exports].find(isFunction);
}

/**
 * Compiles the file as CommonJS with one more line, which hands out the function even if the file
 * does not export it. Gives the syntax error instead, as it does for every ES module.
 */
function compileScript(source: string, path: string, name: string): Solution | SyntaxError {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
  const options = {
    filename: path,
    importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
  };
  try {
    // The file alone comes first, so that an error at its end is not blamed on the added line.
    compileFunction(source, parameters, options);
    const handOut = `\n;return typeof ${name} === 'function' ? ${name} : undefined;`;
    return compileFunction(source + handOut, parameters, options) as Solution;
  } catch (error) {
    if (error instanceof SyntaxError) return error;
    throw error;
  }
}

/** Node takes a `.js` file in a CommonJS package for CommonJS, so that one is imported as text. */
async function importModule(source: string, path: string): Promise<unknown> {
  try {
    return await import(pathToFileURL(path).href);
  } catch (error) {
    if (!(error instanceof SyntaxError) || path.endsWith('.mjs')) throw error;
    return import(`data:text/javascript,${encodeURIComponent(source)}`).catch(() => {
      throw error;
    });
  }
}

/** Loads an ES module, a CommonJS module, or a script as it was pasted from the judge. */
export async function loadSolution(path: string, name: string): Promise<Solution> {
  const decoder = createDecoder();
  const source = (decoder.push(readFileSync(path)) + decoder.end()).replace(/^\ufeff?(#!.*)?/, '');
  const script = path.endsWith('.mjs') ? undefined : compileScript(source, path, name);
  let solution: unknown;
  if (isFunction(script)) {
    const module = { exports: {} };
    const declared = script.call(
      module.exports,
      module.exports,
      createRequire(path),
      module,
      path,
      dirname(path),
    );
    solution = [member(module.exports, name), declared, exported(module.exports, name)].find(
      isFunction,
    );
  } else if (script && !/\b(?:import|export|await|module)\b/.test(script.message)) {
    throw script;
  } else {
    solution = exported(await importModule(source, path), name);
  }
  if (isFunction(solution)) return solution;
  throw new Error(
    `it ${isFunction(script) ? 'defines' : 'exports'} no function ${name}, and has no default export`,
  );
}
