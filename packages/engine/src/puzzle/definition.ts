import type { AnyProblem } from '../problem';
import type { Judge } from './judge';
import type { Field, Puzzle, Step } from './puzzle';
import type { Random } from './random';

/** A {@link Field}, whose description may be left out. */
export type FieldDefinition = Omit<Field, 'description'> & { description?: string };

/** A case by field name: text as a string, an integer as a number, and integers as a list of them. */
export type CaseOf<F extends readonly FieldDefinition[]> = {
  [One in F[number] as One['name']]: {
    text: string;
    integer: number;
    integers: number[];
  }[One['kind']];
};

/**
 * What {@link definePuzzle} takes. Only `name`, `fields` and `problem` are needed. Any member of a
 * {@link Puzzle} may be given too, and replaces the one that would be made from the problem.
 */
export interface PuzzleDefinition<P, S, M, T extends Step<P, M> = Step<P, M>> extends Partial<
  Omit<Puzzle<P, M, T>, 'name' | 'fields' | 'judge' | 'generator'>
> {
  name: string;
  fields: readonly FieldDefinition[];
  /** The rules of one case. It may throw an `InputError` to refuse the case. */
  problem(position: P): AnyProblem<S, M>;
  /** A state of the problem, for people. Default: much like its JSON. */
  describeState?(state: S): string;
  /** Draws a case, larger for a larger `size`. `generate` and `stress` need it. */
  randomCase?(random: Random, size: number): P;
  /** Default: a function `solve` in a class `Solution`, which takes the fields in order. */
  judge?: Partial<Judge<P>>;
  /** Default: sizes from 1 to 1,000, usually 10, and no knobs or traps. */
  generator?: Partial<Puzzle['generator']>;
}
