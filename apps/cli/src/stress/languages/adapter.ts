import type { Attempt, LanguageName, Source, Target } from '@puzzles/languages';

/** A solution joined with its driver, the code that reads cases from a pipe and calls it. */
export interface Runnable {
  /** Starts it, once the paths of the two pipes are added. */
  command: string[];
  env?: NodeJS.ProcessEnv;
  /** Default: an empty scratch folder. */
  cwd?: string;
  /** Whether the language keeps to the memory limit by itself. */
  limitsMemory?: boolean;
  /** The line that asks for one call. */
  encode(values: readonly unknown[]): string;
  decode(reply: string): Attempt;
  /** Puts the name of the user's file in the place of its copy's. */
  inUserTerms?: (message: string) => string;
}

/** A user's file, with its absolute path. */
export interface Submission extends Source {
  path: string;
  language: LanguageName;
  /** Whether it was given by `--module`. */
  isModule?: boolean;
}

/** Makes a file runnable, with `folder` to work in. Throws an `InputError` that says why it cannot. */
export type Adapter = (source: Submission, target: Target, folder: string) => Promise<Runnable>;
