import type { Attempt, LanguageName, Source, Target } from '@puzzles/languages';
import type { Sandbox } from '../process/sandbox';

/** A solution joined with its driver, the code that reads cases from a pipe and calls it. */
export interface Runnable {
  /** Starts it, once the paths of the two pipes are added. */
  command: string[];
  env?: NodeJS.ProcessEnv;
  /** Default: an empty scratch folder. */
  cwd?: string;
  /** Where its language is installed. A sandbox shows these. */
  reads: readonly string[];
  /** Whether the language keeps to the memory limit by itself. */
  limitsMemory?: boolean;
  /** Whether the driver honours `processPerCase` by itself, so that it need not be restarted. */
  startsAfresh?: boolean;
  /** Whether the driver replies with a profile when `PUZZLES_PROFILE_MS` is set. */
  hasProfiler?: boolean;
  /** Where it is tested less strictly than by the judge. */
  notes?: string[];
  /** The line that asks for one call. */
  encode(values: readonly unknown[]): string;
  decode(reply: string): Attempt;
  /** Why its process ended, if what that printed on stderr says so. */
  explainEnd?: (stderr: string) => string | undefined;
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

/** A file that is to be made runnable, with a scratch folder to work in. */
export interface Job {
  source: Submission;
  target: Target;
  folder: string;
  sandbox?: Sandbox;
}

/** Makes a file runnable. Throws an `InputError` that says why it cannot. */
export type Adapter = (job: Job) => Promise<Runnable>;
