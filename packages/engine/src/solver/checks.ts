/** Checks of values that may come from untyped code. Each throws an `InputError`, or returns the value. */
import { InputError } from '../errors';
import { quote } from './wording';

/**
 * Accepts a whole number from `min` to `max`, both included.
 *
 * @param condition When this range applies, if not always: `'in strict mode'`.
 */
export function checkRange(
  name: string,
  value: unknown,
  [min, max]: readonly [min: number, max: number],
  condition?: string,
): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  const range = `from ${min} to ${max}${condition ? ` ${condition}` : ''}`;
  throw new InputError(`${name} must be a whole number ${range}, not ${quote(value)}`, name);
}

/** Accepts the name of one of `choices`, and returns that choice. `kind` is what they are: `'trap'`. */
export function checkChoice<Choice extends { name: string }>(
  kind: string,
  name: unknown,
  choices: readonly Choice[],
): Choice {
  const chosen = choices.find((choice) => choice.name === name);
  if (chosen) return chosen;
  const names = choices.map((choice) => choice.name).join(', ');
  throw new InputError(`there is no ${kind} ${quote(name)}; choose from ${names}`, kind);
}

/**
 * Accepts an object, whose members are then still to be checked.
 *
 * @param shape The members that it should have: `'{ board, hand }'`.
 */
export function checkObject(
  name: string,
  value: unknown,
  shape: string,
): Readonly<Record<string, unknown>> {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
    return value as Record<string, unknown>;
  }
  throw new InputError(`${name} must be an object ${shape}, not ${quote(value)}`);
}
