import type { Algorithm, SearchOptions } from '../options';
import type { Result } from '../result';
import type { Judge } from './judge';

/** The engine's options, as a puzzle's solver takes them. */
export interface SolveOptions<M = unknown> extends Omit<
  SearchOptions<unknown, M>,
  'algorithm' | 'best'
> {
  /** `auto`, the default, is the tuned path and refuses a `memo`. The rest are the classic method. */
  algorithm?: Algorithm | 'auto';
}

/** One named part of a case. */
export interface Field {
  /** Its name in JSON, in a CSV header and in a link. */
  name: string;
  /** Other names that it is read by. */
  aliases?: readonly string[];
  /** `integers` is a list of any length, and takes the rest of a plain line. */
  kind: 'text' | 'integer' | 'integers';
  /** What it is, for help texts. */
  description: string;
  /** Makes it a setting: it may be left out, and is a flag instead of a part of the plain line. */
  default?: string | number;
}

/** A case by field name, in values that JSON carries without loss. */
export type Fields = Readonly<Record<string, string | number | readonly string[] | undefined>>;

/** A move that was played. A puzzle may add what happened on the way. */
export interface Step<P, M> {
  /** The position in which it was played. */
  before: P;
  /** The move, in its usual spelling. */
  move: M;
  /** The position that it left. */
  after: P;
  /** What the move cost. Default: 1. */
  cost?: number;
}

/** A state for the eye: a short text, a row of cells, or a grid of them. */
export type Drawing =
  string | readonly (string | number)[] | readonly (readonly (string | number)[])[];

/** What to generate. The same options give the same cases on every platform. */
export interface GenerateOptions {
  /** Any safe integer. */
  seed: number;
  /** How large a case is, in the puzzle's own measure: see {@link Puzzle.generator}. */
  size?: number;
  /** Only solvable cases, or only unsolvable ones. */
  solvable?: boolean;
  /** Only cases with this answer. */
  answer?: number;
  /** Only cases that spring this trap. */
  trap?: string;
  /** Only cases that the judge could send. */
  strict?: boolean;
  /** Values for the puzzle's own `generator.knobs` and for its settings, by name. */
  knobs?: Readonly<Record<string, number | undefined>>;
}

/** A case with its proved answer: the least cost, or -1. */
export interface GeneratedCase<P> {
  position: P;
  expected: number;
}

/** A name, and what it means to the user. */
export interface Described {
  name: string;
  description: string;
}

/**
 * All that an app needs to know of a puzzle. `P` is a position: a case as given, or what moves have
 * made of one. Positions and moves are plain data that survives `structuredClone`.
 */
export interface Puzzle<P = unknown, M = unknown, S extends Step<P, M> = Step<P, M>> {
  /** Its name in commands and links. */
  name: string;
  /** Its name for people. */
  title: string;
  /** The goal, in a sentence. */
  summary: string;
  /** The parts of a case, in the order of the plain line. */
  fields: readonly Field[];
  /** Cases that each teach one idea. */
  examples: readonly (Described & { fields: Fields })[];
  /** The contest that set the puzzle, and how it calls a solution. */
  judge: Judge<P>;
  /** What `generate` can be asked for. `size.strictMax` is the largest that the judge sends. */
  generator: {
    size: { description: string; min: number; default: number; strictMax: number; max: number };
    /** An `unlimited` knob also takes `Infinity`, which a command line writes `*`. */
    knobs: readonly (Described & { unlimited?: boolean })[];
    traps: readonly Described[];
    /** Whether these knobs and this trap could give a case. `stress` keeps to such cases. */
    fits?(position: P, options: GenerateOptions): boolean;
  };

  /** Reads a case, or throws an `InputError`. `strict` refuses what the judge would not send. */
  parse(fields: Fields, options?: { strict?: boolean }): P;
  /** The inverse of `parse`. What moves have added to a position may be left out. */
  format(position: P): Fields;
  /** Reads a move from its text or its JSON value, or throws an `InputError`. */
  parseMove(value: unknown): M;
  /** The move as text, without spaces. */
  formatMove(move: M): string;
  /** The move as a JSON value. */
  serializeMove(move: M): unknown;

  /** The position in which move one is played. */
  initialState(position: P): P;
  /** Plays a move, or throws an `InputError` that says why it is illegal. */
  move(position: P, move: M): S;
  /** Whether the game is won. */
  isSolved(position: P): boolean;
  /** The moves that may be played, for a puzzle whose players could not guess them. */
  legalMoves?(position: P): Iterable<M>;
  /** Whether a solution's cost can differ from its number of moves. Default: no. */
  hasCosts?(position: P): boolean;

  /** The proved minimum from any position, with the moves. */
  solve(position: P, options?: SolveOptions<M>): Result<M>;
  /** Endless. Throws an `InputError` at once for bad options, and later if no case fits them. */
  generate(options: GenerateOptions): Iterable<GeneratedCase<P>>;
  /** Simpler cases, boldest first. Following them always comes to an end. */
  shrink(position: P): Iterable<P>;

  /** The position on one line, for people. */
  describe(position: P): string;
  /** What the step did, on one line, without the move's own text. */
  describeStep(step: S): string;
  /** What the user should know of a case before move one, in sentences. */
  notes(position: P): string[];
  /** Why a proved `answer` cannot be beaten, in sentences. `moves` is empty for -1. */
  explain(position: P, answer: number, moves: readonly M[]): string[];
}
