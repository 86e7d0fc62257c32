import { InputError } from '@puzzles/engine';
import type { InputForm } from './read/input-forms';

/** What would make a refused input readable. */
export interface Remedy {
  /** Naming this form. */
  form?: InputForm;
  /** Giving a value for this field. */
  field?: string;
  /** Reading it as cases of the puzzle of this name. */
  puzzle?: string;
}

/** An input is refused as a whole. Each app words the `remedy` in terms of its own controls. */
export class Refusal extends InputError {
  readonly line: number | undefined;
  readonly remedy: Remedy;

  constructor(message: string, remedy: Remedy = {}, line?: number) {
    super(message);
    this.remedy = remedy;
    this.line = line;
  }
}

/** A case has no value for `field`. */
export class MissingField extends InputError {}

/** Whether `work` ends without an `InputError`. Any other error is a fault, and is thrown on. */
export function isAccepted(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}
