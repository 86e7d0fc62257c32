import type { AnyProblem } from '../problem';
import type { Judge, JudgeExtras } from './judge';
import type { Drawing, Field, Puzzle, Step } from './puzzle';
import type { Random } from './random';
import type { TypedField, ValueOf } from './typed/field';

/** A {@link Field}, whose description may be left out. */
export type FieldDefinition = Omit<Field, 'description'> & { description?: string };

/** A case by field name: text as a string, an integer as a number, and a list as an array. */
export type CaseOf<F extends readonly (FieldDefinition | TypedField)[]> = {
  [One in F[number] as One['name']]: One extends FieldDefinition
    ? { text: string; integer: number; integers: number[] }[One['kind']]
    : ValueOf<One extends TypedField ? One['type'] : never>;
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
  /** Draws a case, larger for a larger `size`. Without typed fields, `generate` and `stress` need it. */
  randomCase?(random: Random, size: number): P;
  /** Default: a function `solve` in a class `Solution`, which takes the fields in order. */
  judge?: Partial<Judge<P>> | (Partial<Judge<P>> & JudgeExtras<P>);
  /** Default: sizes from 1 to 1,000, usually 10, and no knobs or traps. */
  generator?: Partial<Puzzle<P>['generator']>;
}

/** The definition of a puzzle with typed fields, whose cases are `Case`. */
export interface TypedDefinition<Case, S, M = S> extends Omit<
  PuzzleDefinition<Case, S, M>,
  'fields' | 'parse' | 'format'
> {
  fields: readonly (TypedField | FieldDefinition)[];
  /** Any rule of the judge's that the fields do not state. Like their limits, it binds only in strict mode. */
  valid?(theCase: Case): boolean;
  /** Says why the rules mean nothing for a case, such as a maze with no start. It binds always. */
  refuse?(theCase: Case): string | false | undefined;
  /** Every legal move, where the problem's `moves` leaves out some that a search never needs. */
  allMoves?(state: S, theCase: Case): Iterable<M>;
  /** A state of the problem, for a plain board. */
  drawState?(state: S, theCase: Case): Drawing;
}

/** Either kind of definition, as the defaults see it. */
export type AnyDefinition = TypedDefinition<object, unknown> &
  Partial<Pick<Puzzle<object>, 'parse' | 'format'>>;
