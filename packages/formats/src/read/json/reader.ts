import { InputError } from '@puzzles/engine';
import { parse } from 'lossless-json';
import { isList, isSetting, type ReadCase } from '../../case';
import { quote } from '@puzzles/engine/solver';
import { attempt, type FormReader, type Reading } from '../form';
import { isField, rolesOf } from '../names';
import { fieldsInOrder, splitList, valueOf, type Value } from '../values';
import { jsonFramer } from './frames';

const MAY_LOSE_DIGITS = /\d{16}|\d[.eE]/;

/** Parses JSON, with every number that is not a short integer kept as its text. */
function parseExactly(json: string): unknown {
  try {
    if (!MAY_LOSE_DIGITS.test(json)) return JSON.parse(json);
    return parse(json, null, {
      parseNumber: (text) => (/^-?\d{1,15}$/.test(text) ? Number(text) : text),
      onDuplicateKey: ({ newValue }) => newValue,
    });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new InputError(`not valid JSON: ${error.message.slice(0, 200).replace(/\s+/g, ' ')}`);
  }
}

const isArray = (value: unknown): value is unknown[] => Array.isArray(value);

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isArray(value);
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
}

function wordOf(name: string, value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return String(value);
  const found =
    typeof value === 'boolean' || value === null ? String(value) : 'a list or an object';
  throw new InputError(`${name} must be a string or a number, not ${found}`);
}

function wordsOf(name: string, value: unknown): Value {
  return isArray(value) ? value.map((item) => wordOf(name, item)) : wordOf(name, value);
}

/** JSON Lines, or an array. A case is an object, or an array of the plain line's values. */
export function jsonReader({ puzzle, emit, warn }: Reading): FormReader {
  const roleOf = rolesOf(puzzle);
  const hasFields = (object: object): boolean => Object.keys(object).map(roleOf).some(isField);
  let warned = false;

  function caseOfObject(object: Record<string, unknown>, line: number): ReadCase {
    const fields: Record<string, Value> = {};
    const record: ReadCase = { line, fields };
    let others: Map<string, string> | undefined;
    for (const [name, value] of Object.entries(object)) {
      const role = roleOf(name);
      if (!isField(role)) (others ??= new Map()).set(name, textOf(value));
      if (value === null || role === undefined) continue;
      if (role === 'expected') record.expected = textOf(value);
      else if (role === 'answer') record.expected ??= textOf(value);
      else if (role === 'moves') record.moves = isArray(value) ? value : splitList(textOf(value));
      else {
        const read = valueOf(role, wordsOf(role.name, value));
        if (!(role.name in fields)) fields[role.name] = read;
        else if (isList(role)) fields[role.name] = [fields[role.name], read].flat();
        else throw new InputError(`${role.name} is given twice`, role.name);
      }
    }
    for (const field of puzzle.fields) {
      if (field.name in fields || isSetting(field)) continue;
      if (!isList(field)) throw new InputError(`${field.name} is missing`, field.name);
      fields[field.name] = [];
      const unknown = [...(others?.keys() ?? [])].find(
        (key) => !roleOf(key) && isArray(object[key]),
      );
      if (unknown === undefined || warned) continue;
      warned = true;
      warn(`line ${line}: ${quote(unknown)} is ignored, and the case has no ${field.name}`);
    }
    if (others) record.others = others;
    return record;
  }

  function caseOf(value: unknown, line: number): ReadCase {
    if (isArray(value)) {
      return {
        line,
        fields: fieldsInOrder(
          puzzle,
          value.map((item) => wordsOf('a value', item)),
        ),
      };
    }
    if (!isObject(value)) throw new InputError('a case must be a JSON object or array');
    // What `--json` prints has the case under `input`.
    const { input, ...beside } = isObject(value.input) && !hasFields(value) ? value : {};
    return caseOfObject(isObject(input) ? { ...input, ...beside } : value, line);
  }

  /** The cases of `{ "cases": [...] }`, or else the value itself. */
  function unwrap(value: unknown): unknown[] {
    if (!isObject(value) || hasFields(value) || 'input' in value) return [value];
    const lists = Object.values(value).filter(isArray);
    return lists.length === 1 && typeof lists[0][0] === 'object' ? lists[0] : [value];
  }

  return jsonFramer((frame) => {
    const { line } = frame;
    if ('error' in frame) {
      emit(frame);
      return;
    }
    let values: unknown[];
    try {
      values = unwrap(parseExactly(frame.json));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      emit({ line, error: error.message });
      return;
    }
    for (const value of values) emit(attempt(line, () => caseOf(value, line)));
  });
}
