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

/** `Run length (balls)` and `run_length` are both `runlength`. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/(?<=\S\s*)\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}

/** Finds what a name stands for, however it is spelled. `Hole 2` is a part of the list `holes`. */
export function rolesOf(puzzle: Schema): (name: string) => Role | undefined {
  const exact = new Map<string, Role>(puzzle.fields.map((field) => [field.name, field]));
  const roles = new Map(CLAIMS);
  for (const field of puzzle.fields) {
    for (const key of [field.name, ...(field.aliases ?? [])].map(keyOf)) {
      roles.set(key, field);
      if (isList(field)) roles.set(key.replace(/s$/, ''), field);
    }
  }
  return (name) => {
    const field = exact.get(name);
    if (field || name.length > LONGEST_NAME) return field;
    const key = keyOf(name);
    const numbered = roles.get(key.replace(/\d+$/, ''));
    return roles.get(key) ?? (isField(numbered) && isList(numbered) ? numbered : undefined);
  };
}

export function isField(role: Role | undefined): role is Field {
  return typeof role === 'object';
}
