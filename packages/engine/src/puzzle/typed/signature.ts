import { InputError } from '../../errors';
import type { Puzzle } from '../puzzle';
import { typedField, type FieldType } from './field';
import { shapeOf } from './shape';

/** The function that a contestant writes, with LeetCode's names for its types. */
export interface TypedSignature {
  className: string;
  parameters: readonly { name: string; type: FieldType }[];
}

const TYPE_OF_KIND = { text: 'string', integer: 'integer', integers: 'integer[]' } as const;

/**
 * The signature that a puzzle's judge states, or else the one that its typed fields make. Throws an
 * `InputError` if it has a type that no solution could be called with.
 */
export function signatureOf({
  judge,
  fields,
}: Pick<Puzzle, 'judge' | 'fields'>): TypedSignature | undefined {
  if (judge.signature) {
    const { className, parameters } = judge.signature as Partial<typeof judge.signature>;
    if (typeof className !== 'string' || !(parameters instanceof Array))
      throw new InputError('judge.signature must be { className, parameters: [{ name, type }] }');
    return {
      className,
      parameters: judge.signature.parameters.map(
        ({ name, type: given }: { name: string; type: unknown }) => {
          const type = String(given).replace(/\bint\b/, 'integer');
          shapeOf(type, `the parameter ${name} of judge.signature`);
          return { name, type: type as FieldType };
        },
      ),
    };
  }
  if (!fields.some(typedField)) return undefined;
  return {
    className: 'Solution',
    parameters: fields.map((field) => ({
      name: field.name,
      type: typedField(field)?.type ?? TYPE_OF_KIND[field.kind],
    })),
  };
}
