import { InputError } from '@puzzles/engine';
import type { Solution } from '@puzzles/languages';
import { loadScript } from '@puzzles/languages/javascript';
import { expose } from 'comlink';
import { loadError } from '../../shell/load';
import { resetPrinted } from '../runner/printed';
import type { Runner } from '../runner/runner';
import { captureConsole } from './console';
import { evaluate } from './evaluate';

let solution: Solution | undefined;

const runner: Runner = {
  async boot(name) {
    captureConsole();
    // A promise that the user's code drops is no fault of the page.
    addEventListener('unhandledrejection', (event) => event.preventDefault());
    // For TypeScript, this fetches the compiler.
    await loadScript({ name, text: 'function empty() {}' }, { functionName: 'empty' });
  },

  async load(source, target) {
    try {
      solution = await loadScript(source, target, {
        evaluate: (code) => evaluate(code, source.name),
      });
      return {};
    } catch (error) {
      if (error instanceof InputError) return { refusal: error.message };
      throw loadError('The compiler', error);
    }
  },

  async call(values) {
    if (!solution) throw new Error('no solution is loaded');
    resetPrinted();
    const began = performance.now();
    const attempt = await solution(values);
    const elapsedMs = performance.now() - began;
    return { attempt: { ...attempt, elapsedMs } };
  },

  profile: () => Promise.resolve(undefined),
};

expose(runner);
