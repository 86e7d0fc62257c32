/** A case as an object with one member for each field. */
import { InputError } from '../../errors';
import { checkObject } from '../../solver/checks';
import { quote } from '../../solver/wording';
import type { Judge } from '../judge';
import type { Field, Fields } from '../puzzle';
import { typedField } from '../typed/field';
import { integerOf, readValue, writeValue } from '../typed/value';

const TYPES = { text: 'string', integer: 'int', integers: 'int[]' } as const;

function valueOf(field: Field, value: unknown): unknown {
  const typed = typedField(field);
  if (typed) return readValue(typed, value);
  const { name, kind } = field;
  if (kind === 'integers') return [value ?? []].flat().map((item) => integerOf(name, item));
  if (value === undefined) throw new InputError(`${name} is missing`, name);
  if (kind === 'integer') return integerOf(name, value);
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw new InputError(`${name} must be text, not ${quote(value)}`, name);
}

export function parseCase(fields: readonly Field[], values: Fields): object {
  const given = checkObject('a case', values, `{ ${fields.map(({ name }) => name).join(', ')} }`);
  return Object.fromEntries(
    fields.map((field) => [field.name, valueOf(field, given[field.name] ?? field.default)]),
  );
}

export function formatCase(fields: readonly Field[], position: object): Fields {
  const written = (field: Field): Fields[string] => {
    const { name, kind } = field;
    const value: unknown = Reflect.get(position, name);
    const typed = typedField(field);
    if (typed) return writeValue(typed, value);
    if (kind === 'integers' && Array.isArray(value)) return value.map(String);
    if (typeof value === 'string' || typeof value === 'number') return value;
    if (typeof value === 'bigint') return String(value);
    throw new InputError(
      `the position's ${name} is ${quote(value)}, which is no ${kind}; ` +
        'if your parse() makes that, add a format(position) that gives the fields back',
      name,
    );
  };
  return Object.fromEntries(fields.map((field) => [field.name, written(field)]));
}

/** A judge that calls `solve` with the fields in order. */
export function judgeOf(fields: readonly Field[]): Judge<object> {
  const parameters = fields.map(({ name, kind }) => ({ name, type: TYPES[kind] }));
  return {
    name: 'the judge',
    functionName: 'solve',
    // A `Signature` has only the types of the kinds. `signatureOf` reads the others off the fields.
    signature: fields.some(typedField) ? undefined : { className: 'Solution', parameters },
    arguments: (position) => fields.map(({ name }): unknown => Reflect.get(position, name)),
  };
}
