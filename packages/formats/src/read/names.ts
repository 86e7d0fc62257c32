import type { Field } from '@puzzles/engine';
import { isList, type Schema } from '../case';

/** What a column or a key can stand for. `answer` stands in for a missing `expected`. */
export type Role = Field | 'expected' | 'answer' | 'moves';

const CLAIMS = new Map<string, Role>([
  ['expected', 'expected'],
  ['expectedanswer', 'expected'],
  ['expectedoutput', 'expected'],
  ['answer', 'answer'],
  ['moves', 'moves'],
]);

const LONGEST_NAME = 100;
const MOST_REMEMBERED = 1000;

/** `Run length (balls)` and `run_length` are both `runlength`. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/(?<=\S\s*)\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}

/** Finds what a name stands for, however it is spelled. `Hole 2` is a part of the list `holes`. */
export function rolesOf(puzzle: Schema): (name: string) => Role | undefined {
  const roles = new Map(CLAIMS);
  for (const field of puzzle.fields) {
    for (const key of [field.name, ...(field.aliases ?? [])].map(keyOf)) {
      roles.set(key, field);
      if (isList(field)) roles.set(key.replace(/s$/, ''), field);
    }
  }
  // Every line of JSON repeats the same few names.
  const known = new Map<string, Role | undefined>();
  return (name) => {
    if (name.length > LONGEST_NAME) return undefined;
    if (known.has(name)) return known.get(name);
    const key = keyOf(name);
    const numbered = roles.get(key.replace(/\d+$/, ''));
    const role = roles.get(key) ?? (isField(numbered) && isList(numbered) ? numbered : undefined);
    if (known.size < MOST_REMEMBERED) known.set(name, role);
    return role;
  };
}

export function isField(role: Role | undefined): role is Field {
  return typeof role === 'object';
}
