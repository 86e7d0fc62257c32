/** Whether a value keeps to the limits that its field states. */
import { quote } from '../../solver/wording';
import type { TypedField } from './field';
import { shapeOf } from './shape';
import type { Value } from './value';

export const INT32 = [-(2 ** 31), 2 ** 31 - 1] as const;

type Span = readonly [number, number];

const within = (number: number, [min, max]: Span): boolean => number >= min && number <= max;
const spanText = ([min, max]: Span): string => (min === max ? `${min}` : `from ${min} to ${max}`);
const itemsOf = (value: Value): Value[] =>
  typeof value === 'number' ? [] : Array.from<Value>(value);

/** How a grid fails to be rectangular. Unlike a limit, this holds for a case of any size. */
export function raggedness({ name, rectangular }: TypedField, value: Value): string | undefined {
  if (!rectangular) return undefined;
  const lengths = itemsOf(value).map((row) => itemsOf(row).length);
  const odd = lengths.findIndex((length) => length !== lengths[0]);
  if (odd < 0) return undefined;
  return `${name}[${odd}] must be as long as ${name}[0], which has length ${lengths[0]}, not ${lengths[odd]}`;
}

function repeat({ name }: TypedField, value: Value): string | undefined {
  const seen = new Map<string, number>();
  for (const [index, item] of itemsOf(value).entries()) {
    const text = JSON.stringify(item);
    const first = seen.get(text);
    if (first !== undefined) return `${name}[${index}] must differ from ${name}[${first}]`;
    seen.set(text, index);
  }
  return undefined;
}

/** The first limit that a value breaks, in words. */
export function brokenLimit(field: TypedField, value: Value): string | undefined {
  const { item, levels } = shapeOf(field.type);
  const { alphabet, range = item === 'integer' ? INT32 : undefined } = field;
  const lengths = [field.length, field.innerLength];

  function check(part: Value, depth: number, place: string): string | undefined {
    if (typeof part === 'number') {
      const fits = !range || within(part, range);
      return fits ? undefined : `${place} must be ${spanText(range)}, not ${part}`;
    }
    if (depth === levels.length) {
      const fits = alphabet === undefined || alphabet.includes(part as string);
      return fits ? undefined : `${place} must be one of ${quote(alphabet)}, not ${quote(part)}`;
    }
    const [items, span] = [itemsOf(part), lengths[depth]];
    if (span && !within(items.length, span))
      return `the length of ${place} must be ${spanText(span)}, not ${items.length}`;
    for (const [index, inner] of items.entries()) {
      const fault = check(inner, depth + 1, `${place}[${index}]`);
      if (fault) return fault;
    }
    return undefined;
  }
  return check(value, 0, field.name) ?? (field.distinct ? repeat(field, value) : undefined);
}
