import type { Field } from '@puzzles/engine';
import { isList, type Schema } from '../case';

/** What a case says of its solution. `answer` stands in for `expected`, and `output` for all. */
export type Claim = 'expected' | 'answer' | 'output' | 'moves';

/** What a column or a key can stand for. A `count` says how long a list is, and is no part of it. */
export type Role = Field | Claim | 'count';

const CLAIMS = new Map<string, Role>([
  ['expected', 'expected'],
  ['expectedanswer', 'expected'],
  ['expectedoutput', 'expected'],
  ['expectedresult', 'expected'],
  ['answer', 'answer'],
  ['output', 'output'],
  ['out', 'output'],
  ['returns', 'output'],
  ['moves', 'moves'],
]);

/** `# holes`, `Holes (count)`, `number of holes`, `n_holes`. `Hole #1` is no count. */
const COUNT = /#(?!\s*\d)|(?<![a-z])(?:count|number|num|no|n|of)(?![a-z])(?![\s.]*\d)/gi;

const LONGEST_NAME = 100;
const MOST_REMEMBERED = 1000;

/** `Run length (balls)` and `run_length` are both `runlength`. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/(?<=\S\s*)\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}

export function isField(role: Role | undefined): role is Field {
  return typeof role === 'object';
}

export function isListField(role: Role | undefined): role is Field {
  return isField(role) && isList(role);
}

/** Finds what a name stands for, however it is spelled. `Hole 2` is a part of the list `holes`. */
export function rolesOf(puzzle: Schema): (name: string) => Role | undefined {
  const roles = new Map(CLAIMS);
  for (const field of puzzle.fields) {
    for (const key of [field.name, ...(field.aliases ?? [])].map(keyOf)) {
      if (isList(field) && !isField(roles.get(key.replace(/s$/, '')))) {
        roles.set(key.replace(/s$/, ''), field);
      }
      roles.set(key, field);
    }
  }

  function find(name: string): Role | undefined {
    const key = keyOf(name);
    const role = roles.get(key);
    if (isField(role) && !isList(role)) return role;
    const counted = name.replace(COUNT, '');
    if (counted !== name && isListField(roles.get(keyOf(counted)))) return 'count';
    const numbered = roles.get(key.replace(/\d+$/, ''));
    return role ?? (isListField(numbered) ? numbered : undefined);
  }

  // Every line of JSON repeats the same few names. An exact one tells the fields `n` and `N` apart.
  const known = new Map<string, Role | undefined>(puzzle.fields.map((one) => [one.name, one]));
  return (name) => {
    if (name.length > LONGEST_NAME) return undefined;
    if (known.has(name)) return known.get(name);
    const role = find(name);
    if (known.size < MOST_REMEMBERED) known.set(name, role);
    return role;
  };
}
