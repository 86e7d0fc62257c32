import { InputError } from '../errors';
import { isPlainObject } from '../forms/value';
import { checkObject } from '../solver/checks';
import { quote } from '../solver/wording';
import type { AnyDefinition } from './definition';
import { checkTypedField } from './typed/check-field';
import { typedField } from './typed/field';
import { definitionWarnings } from './unknown-members';

const NAME = /^[a-z][\w-]*$/i;
const KINDS: readonly unknown[] = ['text', 'integer', 'integers'];
/** Files give these names another meaning. */
const RESERVED = ['expected', 'answer', 'moves'];

function checkName(what: string, name: unknown): string {
  if (typeof name === 'string' && NAME.test(name)) return name;
  throw new InputError(`${what} must be one word that starts with a letter, not ${quote(name)}`);
}

function checkFields(fields: unknown): void {
  if (!Array.isArray(fields)) {
    throw new InputError(`fields must be a list of { name, type }, not ${quote(fields)}`);
  }
  const names = new Set<string>();
  let list: string | undefined;
  for (const [index, value] of fields.entries()) {
    const field = checkObject(`field ${index + 1}`, value, '{ name, type }');
    const name = checkName(`the name of field ${index + 1}`, field.name);
    const refuse = (fault: string): never => {
      throw new InputError(`the field ${name} ${fault}`, name);
    };
    if (RESERVED.includes(name.toLowerCase())) refuse('needs another name: files use that one');
    if (names.has(name.toLowerCase())) refuse('is there twice');
    const typed = typedField({ ...field, name });
    if (typed) checkTypedField(typed);
    else if (field.kind === undefined) refuse("needs a type, such as 'integer' or 'string[]'");
    else if (!KINDS.includes(field.kind))
      refuse(`must be of kind text, integer or integers, not ${quote(field.kind)}`);
    names.add(name.toLowerCase());
    if (field.default !== undefined) continue;
    if (list) refuse(`must come before ${list}, which takes the rest of a line`);
    if (field.kind === 'integers') list = name;
  }
}

function checkTypedMembers(members: Readonly<Record<string, unknown>>): void {
  const unknown = definitionWarnings(members).at(0);
  if (unknown) throw new InputError(unknown);
  for (const name of ['valid', 'refuse', 'allMoves', 'drawState', 'randomCase']) {
    if (members[name] !== undefined && typeof members[name] !== 'function')
      throw new InputError(`${name} must be a function, not ${quote(members[name])}`, name);
    // A promise is truthy, so an async `valid` would pass every case.
    if (Reflect.get(Object(members[name]) as object, Symbol.toStringTag) === 'AsyncFunction')
      throw new InputError(`${name} must give its answer at once, so it cannot be async`, name);
  }
  const { functionName = 'solve' } = checkObject('judge', members.judge ?? {}, '{ functionName }');
  if (typeof functionName !== 'string' || !/^[a-z_]\w*$/i.test(functionName))
    throw new InputError(
      `judge.functionName must be a function's name, not ${quote(functionName)}`,
    );
}

/** Checks a definition from untyped code, and returns it without its undefined members. */
export function checkDefinition(definition: AnyDefinition): AnyDefinition {
  const members = checkObject('a puzzle', definition, '{ name, fields, problem }');
  if (!isPlainObject(members)) {
    throw new InputError('a puzzle must be a plain object { name, fields, problem }, of no class');
  }
  // A judge's number for a problem is a name too.
  if (typeof members.name !== 'string' || !/^\d+$/.test(members.name))
    checkName("the puzzle's name", members.name);
  checkFields(members.fields);
  if (typeof members.problem !== 'function') {
    throw new InputError(
      `problem must be a function that takes a case and returns its problem, not ${quote(members.problem)}`,
    );
  }
  if (definition.fields.some(typedField)) checkTypedMembers(members);
  const given = Object.entries(members).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as unknown as AnyDefinition;
}
