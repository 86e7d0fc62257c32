/** A field that states its type and its limits, as a judge's statement does. */
import type { Field } from '../puzzle';

type Item = 'integer' | 'long' | 'character';
type ListOf<T extends string> = `${T}[]` | `list<${T}>`;
type OneLevel = 'string' | ListOf<Item>;

/**
 * LeetCode's names of types, in at most two levels of list, where a string counts as a level.
 * `list<T>` is `T[]`, but a `List` in Java.
 */
export type FieldType = Item | OneLevel | ListOf<OneLevel>;

/** The least and the greatest, both included. */
type Span = readonly [min: number, max: number];

/** A part of a case, from which its checks, its readers, its signature and its cases all follow. */
export interface TypedField extends Pick<Field, 'name' | 'aliases' | 'default'> {
  /** An `integer` has 32 bits in a solution, and a `long` is below 2^53 in size. */
  type: FieldType;
  /** What it is, for help texts. Default: its type. */
  description?: string;
  /** Of each number. */
  range?: Span;
  /** The characters that may occur. */
  alphabet?: string;
  /** Of the value. */
  length?: Span;
  /** Of each of its items. */
  innerLength?: Span;
  /** Whether its items are all as long as each other. */
  rectangular?: boolean;
  /** Whether no two of its items are equal. */
  distinct?: boolean;
}

/** The value of a type, as JSON gives it. */
export type ValueOf<T> = T extends `${infer Inner}[]` | `list<${infer Inner}>`
  ? ValueOf<Inner>[]
  : T extends 'integer' | 'long'
    ? number
    : string;

/** A field with a `kind` may have a `type` or a `length` of its author's own, so the name is a symbol. */
const TYPED = Symbol.for('@puzzles/engine/typed-field');

/** The type and limits of a field, or undefined if it has only a `kind`. */
export function typedField(field: { name: string }): TypedField | undefined {
  const { kind, type, [TYPED]: typed } = field as Record<string | symbol, unknown>;
  return (kind === undefined && type !== undefined ? field : typed) as TypedField | undefined;
}

/** A typed field as a puzzle lists it. Its `kind` serves code that knows no types: a list is text. */
export function listedField(field: TypedField): Field {
  const kind = field.type === 'integer' || field.type === 'long' ? 'integer' : 'text';
  const listed = { description: field.type, ...field, kind, [TYPED]: field } as const;
  return listed;
}

/** A field's limits, with small ones in place of those that it does not state, to draw cases from. */
export function limitsOf(
  field: TypedField,
): Required<Pick<TypedField, 'range' | 'alphabet' | 'length' | 'innerLength'>> {
  const { range = [0, 100], alphabet = 'abc', length = [1, 10], innerLength = [1, 10] } = field;
  return { range, alphabet, length, innerLength };
}
