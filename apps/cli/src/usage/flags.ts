import { ALGORITHMS, type Algorithm, type MemoName, type Puzzle } from '@puzzles/engine';
import { isSetting, type InputForm } from '@puzzles/formats';
import { memoNames } from '@puzzles/reporting';
import { choice, COUNT_OR_STAR, integer, SECONDS, word, type Value } from './flag-values';

/** One flag of a command. */
export interface Flag {
  /** Its key among the parsed flags: `timeLimit` is typed `--time-limit`. */
  name: string;
  short?: string;
  description: string;
  /** Absent for a switch. */
  value?: Value;
  default?: number;
  /** The names of the flags that it cannot go with. */
  conflicts?: readonly string[];
}

/** `runLength` is `run-length`. */
export function spelled(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

const OUTPUT_FORMATS = ['text', 'jsonl', 'csv'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** The flags as parsed. A puzzle's settings and knobs are among them, under their own names. */
export interface Flags {
  [settingOrKnob: string]: unknown;
  json?: boolean;
  /** In seconds. */
  timeLimit: number;
  algorithm?: Algorithm | 'auto';
  memo?: MemoName;
  maxStates?: number;
  strict?: boolean;
  noStrict?: boolean;
  workers?: number;
  format?: OutputFormat;
  output?: string;
  inputFormat?: InputForm;
  count?: number;
  seed?: number;
  size?: number;
  trap?: string;
  answer?: number;
  solvable?: boolean;
  unsolvable?: boolean;
  dir?: string;
  package?: string;
  effort?: number;
  module?: string;
  /** In seconds. */
  shrinkTime?: number;
}

export const JSON_FLAG: Flag = { name: 'json', description: 'print one JSON object a case' };

export const SEED_FLAG: Flag = {
  name: 'seed',
  value: integer(),
  description: 'the same seed gives the same cases (default: random)',
};

export function choiceFlag(
  name: string,
  what: string,
  values: readonly string[],
  aliases?: Record<string, string>,
): Flag {
  return { name, value: choice(values, aliases), description: `${what}: ${values.join(', ')}` };
}

export const OUTPUT_FLAGS: readonly Flag[] = [
  JSON_FLAG,
  choiceFlag('format', 'the form of the output', OUTPUT_FORMATS, { json: 'jsonl' }),
  {
    name: 'output',
    short: 'o',
    value: word('FILE'),
    description: 'write to a file, not to stdout',
  },
];

export function timeLimitFlag(what: string): Flag {
  return { name: 'timeLimit', value: SECONDS, default: 10, description: `${what}; 0 is no limit` };
}

function settingFlags(puzzle: Puzzle): Flag[] {
  return puzzle.fields.filter(isSetting).map((field) => ({
    name: field.name,
    value: field.kind === 'integer' ? integer() : word('VALUE'),
    description: `${field.description} (default: ${field.default ?? ''})`,
  }));
}

export function solvingFlags(puzzle: Puzzle): Flag[] {
  return [
    timeLimitFlag('how long to search a case'),
    choiceFlag('algorithm', 'the tuned path (auto), or the classic method', [
      'auto',
      ...ALGORITHMS,
    ]),
    choiceFlag('memo', 'how a named algorithm remembers states', memoNames()),
    { name: 'maxStates', value: integer(1), description: 'the most states that a search may hold' },
    { name: 'strict', description: `refuse what ${puzzle.judge.name} would not send` },
    ...settingFlags(puzzle),
  ];
}

export function generatorFlags(puzzle: Puzzle, count: number, sizeRole: string): Flag[] {
  const { size, knobs, traps } = puzzle.generator;
  const trapNames = traps.map((trap) => trap.name);
  return [
    { name: 'count', value: integer(1), default: count, description: 'how many cases' },
    SEED_FLAG,
    {
      name: 'size',
      value: integer(size.min, size.max),
      description: `${size.description} (${sizeRole})`,
    },
    ...knobs.map(({ name, description, unlimited }) => ({
      name,
      description,
      value: unlimited ? COUNT_OR_STAR : integer(),
    })),
    ...(traps.length > 0 ? [choiceFlag('trap', 'only cases with this trap', trapNames)] : []),
    { name: 'answer', value: integer(-1), description: 'only cases with this answer' },
    { name: 'solvable', description: 'only cases that have a solution', conflicts: ['unsolvable'] },
    { name: 'unsolvable', description: 'only cases that have none' },
    ...settingFlags(puzzle),
  ];
}
