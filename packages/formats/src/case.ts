import type { Field, Fields, Puzzle } from '@puzzles/engine';
import { shapeOf, typedField } from '@puzzles/engine/solver';
import type { Remedy } from './refusal';

/** What a reader or a writer needs to know of a puzzle. */
export type Schema = Pick<Puzzle, 'fields' | 'parse' | 'format'>;

/** A puzzle that a message can name. */
export type NamedSchema = Schema & Pick<Puzzle, 'name' | 'title'>;

interface Found {
  /** The name of its file, where the input is a folder. */
  file?: string;
  /** The line on which the case begins, from 1. */
  line: number;
  /** What stood beside the fields (an id, a note, `expected`), by the user's own names. */
  others?: ReadonlyMap<string, string>;
}

/** A case as it was written. The puzzle's `parse` has not judged it yet. */
export interface ReadCase extends Found {
  fields: Fields;
  /** The answer that the case claims. */
  expected?: string;
  /** The moves that the case claims, each as the puzzle's `parseMove` takes it. */
  moves?: readonly unknown[];
  error?: undefined;
}

/** Text that stood where a case was due, and why it could not be read. */
export interface UnreadCase extends Found {
  error: string;
  remedy?: Remedy;
  fields?: undefined;
}

/** One case of an input. */
export type CaseRecord = ReadCase | UnreadCase;

/** Where a case stands, for a message: `line 3`, or `002.in, line 1`. */
export function placeOf({ file, line }: CaseRecord): string {
  return file === undefined ? `line ${line}` : `${file}, line ${line}`;
}

/** The most characters in one case. */
export const MAX_CASE_LENGTH = 16 * 2 ** 20;

/** A setting has a default, and is no part of the plain line. */
export function isSetting(field: Field): boolean {
  return field.default !== undefined;
}

/** The fields of the plain line, in order. */
export function lineFields(puzzle: Pick<Schema, 'fields'>): Field[] {
  return puzzle.fields.filter((field) => !isSetting(field));
}

/** Whether a field holds any number of values, and so takes the rest of a line. */
export function isList(field: Field): boolean {
  return field.kind === 'integers';
}

/** How many brackets open a typed field's value: 2 for `integer[][]`, 1 for `string[]`, else 0. */
export function nestingOf(field: Field): number {
  const typed = field.kind === 'text' && typedField(field);
  return typed ? shapeOf(typed.type).levels.filter((level) => level !== 'string').length : 0;
}

export function hasTypes(puzzle: Pick<Schema, 'fields'>): boolean {
  return puzzle.fields.some(typedField);
}

/** The field that one value may fill for all cases: an untyped text that ends the plain line. */
export function sharedField(puzzle: Pick<Schema, 'fields'>): Field | undefined {
  if (hasTypes(puzzle)) return undefined;
  return lineFields(puzzle)
    .slice(1)
    .find((field, at, rest) => at === rest.length - 1 && field.kind === 'text');
}

/** Equal for two positions exactly when they are the same case. */
export function caseKey(puzzle: Pick<Schema, 'format'>, position: unknown): string {
  return JSON.stringify(puzzle.format(position));
}
