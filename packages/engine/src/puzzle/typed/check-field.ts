import { InputError } from '../../errors';
import { quote } from '../../solver/wording';
import type { TypedField } from './field';
import { INT32 } from './limits';
import { shapeOf } from './shape';
import { readValue } from './value';

function isSpan(span: unknown, [least, greatest]: readonly [number, number]): boolean {
  if (!Array.isArray(span) || span.length !== 2 || !span.every(Number.isSafeInteger)) return false;
  const [min, max] = span as number[];
  return least <= min && min <= max && max <= greatest;
}

/** Throws an `InputError` unless a field's type is known, and each of its limits fits that type. */
export function checkTypedField(field: TypedField): void {
  const { name, type } = field;
  const { item, levels } = shapeOf(type, `the field ${name}`);
  const refuse = (fault: string): never => {
    throw new InputError(`the field ${name} ${fault}`, name);
  };
  const applies = {
    range: item !== 'character',
    alphabet: item === 'character',
    length: levels.length > 0,
    distinct: levels.length > 0,
    innerLength: levels.length > 1,
    rectangular: levels.length > 1,
  };
  for (const [limit, fits] of Object.entries(applies)) {
    if (!fits && Reflect.get(field, limit)) refuse(`is of type ${type}, which has no ${limit}`);
  }
  for (const limit of ['range', 'length', 'innerLength'] as const) {
    const widest = [limit === 'range' ? -Infinity : 0, Infinity] as const;
    if (field[limit] !== undefined && !isSpan(field[limit], widest))
      refuse(`must give its ${limit} as two whole numbers, [least, greatest]`);
  }
  if (item === 'integer' && field.range && !isSpan(field.range, INT32))
    refuse('has a range beyond the 32 bits of an integer; make it a long');
  const alphabet: unknown = field.alphabet;
  if (alphabet !== undefined && (typeof alphabet !== 'string' || alphabet === ''))
    refuse(`must give its alphabet as a string such as "abc", not ${quote(alphabet)}`);
  if (field.default !== undefined) readValue(field, field.default);
}
