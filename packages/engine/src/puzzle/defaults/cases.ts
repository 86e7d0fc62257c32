/** A case as an object with one member for each field. */
import { InputError } from '../../errors';
import { checkObject } from '../../solver/checks';
import { quote } from '../../solver/wording';
import type { Judge } from '../judge';
import type { Field, Fields } from '../puzzle';

const TYPES = { text: 'string', integer: 'int', integers: 'int[]' } as const;

function integerOf(name: string, value: unknown): number {
  const number = typeof value === 'string' && /^[+-]?\d+$/.test(value) ? Number(value) : value;
  // Adding 0 turns -0 into 0.
  if (typeof number === 'number' && Number.isSafeInteger(number)) return number + 0;
  const size = Number.isInteger(number) ? ' below 2^53 in size' : '';
  throw new InputError(`${name} must be a whole number${size}, not ${quote(value)}`, name);
}

function valueOf({ name, kind }: Field, value: unknown): unknown {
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
  const written = ({ name, kind }: Field): Fields[string] => {
    const value: unknown = Reflect.get(position, name);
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
    signature: { className: 'Solution', parameters },
    arguments: (position) => fields.map(({ name }): unknown => Reflect.get(position, name)),
  };
}
