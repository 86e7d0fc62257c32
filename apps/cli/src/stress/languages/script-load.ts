import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { constants, runInThisContext } from 'node:vm';
import type { Solution } from '@puzzles/languages';
import { exportedFunction, loadScript, solutionOf } from '@puzzles/languages/javascript';
import type { ScriptJob } from './script';

/** Loads the file as the judge would, with the modules around it at hand too. */
function loadAsJudge({ source, target }: ScriptJob): Promise<Solution> {
  const { name, path, text, language } = source;
  const importModuleDynamically = constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;
  return loadScript({ name, text, hasTypes: language === 'typescript' }, target, {
    // `import()` looks for a module beside `filename`, and stack traces show the `sourceURL`.
    evaluate: (code) =>
      runInThisContext(code, { filename: path, importModuleDynamically }) as unknown,
    require: createRequire(path),
    prefersExports: source.isModule,
    importMeta: { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) },
    globals: { __filename: path, __dirname: dirname(path) },
  });
}

/** Only Node's own loader can run some modules, such as one that imports a module that awaits. */
async function loadAsModule({ source, target }: ScriptJob): Promise<Solution | undefined> {
  const { name, path, text } = source;
  if (!/\bexport\b/.test(text)) return undefined;
  // Node takes a `.js` file in a CommonJS package for CommonJS, so that one is imported as text.
  const exports: unknown = await import(pathToFileURL(path).href)
    .catch(() => import(`data:text/javascript,${encodeURIComponent(text)}`))
    .catch(() => undefined);
  const solve = exportedFunction(exports, target.functionName);
  return solve && solutionOf(solve, name);
}

export async function loadSolution(job: ScriptJob): Promise<Solution> {
  const exit = process.exit.bind(process);
  // The file's own `main` may end with this call, which must not end the driver.
  process.exit = () => {
    throw new Error('it calls process.exit before the first case');
  };
  try {
    return await loadAsJudge(job);
  } catch (error) {
    const solution = await loadAsModule(job);
    if (solution) return solution;
    throw error;
  } finally {
    process.exit = exit;
  }
}
