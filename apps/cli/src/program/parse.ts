import { parseArgs } from 'node:util';
import { InputError } from '@puzzles/engine';
import { quote } from '@puzzles/engine/solver';
import { spelled, type Flag, type Flags } from '../usage/flags';
import { unknown } from '../failure';
import type { Usage } from '../usage/usage';

/** `-4` is a cell, and `-1.5` a bad one: no flag starts with a digit. */
const NEGATIVE = /^-[\d.]/;
/** Unless it is strict, `parseArgs` takes even a flag for the value of the one before it. */
const FLAG = /^-[^\d.]/;

function valueOf({ name, value }: Flag, text: string | undefined, inline: boolean): unknown {
  const flag = `--${spelled(name)}`;
  if (!value) {
    if (text !== undefined) throw new InputError(`${flag} takes no value`);
    return true;
  }
  if (text === undefined || (!inline && FLAG.test(text))) {
    throw new InputError(`${flag} needs ${value.wanted}`);
  }
  const parsed = value.parse(text);
  if (parsed === undefined)
    throw new InputError(`${flag} must be ${value.wanted}, not ${quote(text)}`);
  return parsed;
}

function checkTogether(
  command: Usage,
  words: readonly string[],
  flags: Record<string, unknown>,
): void {
  for (const { name, conflicts = [] } of command.flags) {
    const rival = name in flags ? conflicts.find((other) => other in flags) : undefined;
    if (rival) throw new InputError(`--${spelled(name)} cannot go with --${spelled(rival)}`);
  }
  const most = { file: 1, language: 1, nothing: 0, case: Infinity, program: Infinity }[
    command.takes
  ];
  if (words.length > most) {
    const takes = most === 0 ? 'only flags' : `one ${command.takes}`;
    throw new InputError(`${command.name} takes ${takes}; ${quote(words[most])} is too much`);
  }
}

/** Sorts a command's arguments into flags and the rest. Throws an `InputError` for a bad one. */
export function parseArguments(command: Usage, args: string[]): { words: string[]; flags: Flags } {
  const byName = new Map(command.flags.map((flag) => [spelled(flag.name), flag]));
  const clash = command.flags.find((flag) => byName.get(spelled(flag.name)) !== flag);
  if (clash) {
    throw new InputError(
      `the puzzle's ${clash.name} needs another name: ${command.name} has a flag --${spelled(clash.name)}`,
    );
  }
  const options = Object.fromEntries(
    [...byName].map(([name, { value, short }]) => {
      return [name, { type: value ? 'string' : 'boolean', ...(short && { short }) }] as const;
    }),
  );
  // Masked, or `-45` would be read as the short flags `-4` and `-5`.
  const masked = args.map((arg) => (NEGATIVE.test(arg) ? 'number' : arg));
  const { tokens } = parseArgs({ args: masked, options, strict: false, tokens: true });

  const words: string[] = [];
  const flags: Record<string, unknown> = {};
  for (const flag of command.flags) if (flag.default !== undefined) flags[flag.name] = flag.default;
  for (const token of tokens) {
    if (token.kind === 'positional') words.push(args[token.index]);
    if (token.kind !== 'option') continue;
    const flag = byName.get(token.name);
    if (!flag) {
      const known = [...byName.keys()].map((name) => `--${name}`);
      throw unknown('flag', args[token.index].split('=')[0], known);
    }
    const follows = token.inlineValue === false;
    flags[flag.name] = valueOf(flag, follows ? args[token.index + 1] : token.value, !follows);
  }
  checkTogether(command, words, flags);
  return { words, flags: flags as Flags };
}
