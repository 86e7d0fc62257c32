import type { Fields } from '@puzzles/engine';
import type { Method } from '@puzzles/reporting';
import type { OutputFormat } from '../usage/flags';

/** What to do with each case of a file. It is plain data, and can be sent to a thread. */
export interface Task {
  command: 'batch' | 'check';
  method: Method;
  strict: boolean | undefined;
  /** For the cases that do not give their own. */
  settings: Fields | undefined;
  format: OutputFormat;
  /** The user's own columns, which CSV output keeps. */
  others: readonly string[];
}
