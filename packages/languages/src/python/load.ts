import { InputError } from '@puzzles/engine';
import { cleanText, type Attempt, type Profile, type Solution, type Source } from '../solution';
import { classNameOf, isLeetCodeStyle, type Target } from '../target';
import { LOADER } from './loader';

/** The arguments of a call as JSON. Python reads an integer of any length without loss. */
export function encodeValues(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(encodeValues).join(',')}]`;
  return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
}

/** A Python expression that loads the user's file. */
export function loadExpression({ name, text }: Source, target: Target): string {
  const values = [
    ...[cleanText(text), name, classNameOf(target), target.functionName],
    ...[isLeetCodeStyle(target), target.processPerCase === true],
  ];
  // A string of JSON is a string of Python too.
  return `load(*json.loads(${JSON.stringify(JSON.stringify(values))}))`;
}

/**
 * Loads a solution into a Python that runs beside the caller, as Pyodide does. `runPython` runs code
 * in one lasting scope and gives the value of its last expression, which here is always a string.
 * Throws an `InputError` that says why the file cannot be used.
 */
export function loadPython(
  runPython: (code: string) => unknown,
  source: Source,
  target: Target,
): Solution {
  const refusal = runPython(`${LOADER}
try:
    call, refusal = ${loadExpression(source, target)}, ""
except Refusal as error:
    refusal = str(error)
refusal`) as string;
  if (refusal !== '') throw new InputError(refusal);
  return (values) => {
    const reply = runPython(`call(${JSON.stringify(encodeValues(values))})`) as string;
    return Promise.resolve(JSON.parse(reply) as Attempt);
  };
}

/**
 * Profiles a call of the solution that `loadPython` loaded last, whose file is `name`. The caller may
 * stop it with a `KeyboardInterrupt`.
 */
export function profilePython(
  runPython: (code: string) => unknown,
  name: string,
  values: readonly unknown[],
): Profile {
  const code = `finish = start_profile(${JSON.stringify(name)})
finish("KeyboardInterrupt" not in call(${JSON.stringify(encodeValues(values))}))`;
  return JSON.parse(runPython(code) as string) as Profile;
}
