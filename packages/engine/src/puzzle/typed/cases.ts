/** The cases of a puzzle with typed fields: which of them it takes, and how they are handed over. */
import { InputError } from '../../errors';
import type { AnyDefinition } from '../definition';
import type { Puzzle } from '../puzzle';
import { typedField } from './field';
import { brokenLimit, raggedness } from './limits';
import { copyValue, readValue, type Value } from './value';

/** A case for JSON output, by field name. Unlike `format`, it gives a typed list as a list. */
export function caseJson<P>(
  puzzle: Pick<Puzzle<P>, 'fields' | 'format'>,
  position: P,
): Readonly<Record<string, unknown>> {
  const values: Record<string, unknown> = { ...puzzle.format(position) };
  for (const field of puzzle.fields) {
    const typed = typedField(field);
    if (typed) values[field.name] = readValue(typed, values[field.name]);
  }
  return values;
}

/** The same definition, whose functions each get a copy of the case: `sort` or `reverse` cannot spoil it. */
export function withCopiedCases(definition: AnyDefinition): AnyDefinition {
  const copy = (theCase: object): object => {
    const values = { ...theCase } as Record<string, Value>;
    for (const { name } of definition.fields) values[name] = copyValue(values[name]);
    return values;
  };
  const copying = { ...definition, problem: (given: object) => definition.problem(copy(given)) };
  if (definition.valid) copying.valid = (given) => Boolean(definition.valid?.(copy(given)));
  if (definition.refuse) copying.refuse = (given) => definition.refuse?.(copy(given));
  if (definition.drawState)
    copying.drawState = (state, given) => definition.drawState?.(state, copy(given)) ?? '';
  return copying;
}

function firstFault(
  { fields }: AnyDefinition,
  theCase: object,
  faultOf: typeof brokenLimit,
): InputError | undefined {
  for (const field of fields) {
    const typed = typedField(field);
    const fault = typed && faultOf(typed, Reflect.get(theCase, field.name) as Value);
    if (fault) return new InputError(fault, field.name);
  }
  return undefined;
}

/** Why the rules mean nothing for a case, whatever its size. */
export function senseless(definition: AnyDefinition, theCase: object): InputError | undefined {
  const ragged = firstFault(definition, theCase, raggedness);
  if (ragged) return ragged;
  const reason: unknown = definition.refuse?.(theCase);
  if (!reason) return undefined;
  return new InputError(typeof reason === 'string' ? reason : 'the puzzle refuses this case');
}

/** Why the judge would not send a case. */
export function beyondJudge(definition: AnyDefinition, theCase: object): InputError | undefined {
  const broken = firstFault(definition, theCase, brokenLimit);
  if (broken || !definition.valid || definition.valid(theCase)) return broken;
  return new InputError("the case must keep to the puzzle's own rule, valid");
}
