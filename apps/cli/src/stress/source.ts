import { basename, resolve } from 'node:path';
import { InputError, type Puzzle } from '@puzzles/engine';
import { targetOf, type LanguageName } from '@puzzles/languages';
import { Unusable, type OpenContestant } from './contestant';
import { startDriver, type Driver } from './driver';
import type { Adapter, Runnable } from './languages/adapter';
import { scratchFolder } from './process/children';
import { removeFolder } from './process/remove';
import { readSource } from './read-source';

const ADAPTERS: Record<LanguageName, () => Promise<{ prepare: Adapter }>> = {
  python: () => import('./languages/python'),
  cpp: () => import('./languages/cpp'),
  java: () => import('./languages/java'),
  javascript: () => import('./languages/script'),
  typescript: () => import('./languages/script'),
  go: () => import('./languages/go'),
  rust: () => import('./languages/rust'),
};

/** A solution as it was written for the judge. */
export interface SourceFile {
  path: string;
  /** Undefined if the file's name shows none. */
  language?: LanguageName;
  /** Whether it runs in the user's working folder, as `--module` does, and not in a scratch one. */
  staysHere?: boolean;
}

/** Runs a source file, with one process for many cases. It is compiled at the first call. */
export function sourceContestant(puzzle: Puzzle, file: SourceFile): OpenContestant {
  const { path, language } = file;
  const target = targetOf(puzzle);
  const folder = scratchFolder();
  let runnable: Runnable | undefined;
  let driver: Driver | undefined;

  async function prepare(): Promise<Runnable> {
    const text = readSource(path);
    if (!language) {
      throw new InputError('its name shows no known language; give --language, or -- COMMAND');
    }
    const source = {
      name: basename(path),
      text,
      path: resolve(path),
      language,
      isModule: file.staysHere,
    };
    const prepared = await (await ADAPTERS[language]()).prepare(source, target, folder);
    return file.staysHere ? { ...prepared, cwd: process.cwd() } : prepared;
  }

  function restart(): void {
    driver?.stop();
    driver = undefined;
  }

  return {
    async call(position, timeLimitMs) {
      try {
        runnable ??= await prepare();
        driver ??= await startDriver(runnable, timeLimitMs);
        return await driver.ask(runnable.encode(puzzle.judge.arguments(position)), timeLimitMs);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const isWorded = error.message.startsWith(`cannot read ${path}`);
        throw new Unusable(isWorded ? error.message : `cannot load ${path}: ${error.message}`);
      }
    },
    restart,
    close() {
      restart();
      removeFolder(folder);
    },
  };
}
