import {
  ALGORITHMS,
  allowedMemos,
  type Algorithm,
  type MemoName,
  type Puzzle,
} from '@puzzles/engine';
import { INPUT_FORMS, isSetting, type InputForm } from '@puzzles/formats';
import { InvalidArgumentError, Option } from 'commander';

export const OUTPUT_FORMATS = ['text', 'jsonl', 'csv'] as const;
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
  module?: string;
}

const MOST_WORKERS = 256;

function integer(min = -Infinity, max = Infinity): (text: string) => number {
  const range =
    max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? `, ${min} or more` : '';
  return (text) => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    if (Number.isSafeInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}

function seconds(text: string): number {
  if (/^(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds, such as 2.5, or 0 for no limit.');
}

function path(text: string): string {
  if (text === '') throw new InvalidArgumentError('It must name a file.');
  return text;
}

/** A flag with a fixed set of values, read in any letter case and under their other names. */
function choice(
  flags: string,
  description: string,
  values: readonly string[],
  aliases: Record<string, string> = {},
): Option {
  return new Option(flags, description).choices(values).argParser((text) => {
    const given = text.toLowerCase();
    const value = Object.hasOwn(aliases, given) ? aliases[given] : given;
    if (values.includes(value)) return value;
    throw new InvalidArgumentError(`Choose from: ${values.join(', ')}.`);
  });
}

/** `runLength` is `--run-length`, which commander reads back as `runLength`. */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export const jsonFlag = (): Option => new Option('--json', 'print one JSON object a case');

export const seedFlag = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same cases (default: random)').argParser(
    integer(),
  );

export function timeLimitFlag(what: string): Option {
  return new Option('--time-limit <seconds>', `${what}; 0 is no limit`)
    .argParser(seconds)
    .default(10);
}

export function settingFlags(puzzle: Puzzle): Option[] {
  return puzzle.fields.filter(isSetting).map((field) => {
    const flags = `${flagOf(field.name)} <${field.kind === 'text' ? 'text' : 'n'}>`;
    const option = new Option(flags, `${field.description} (default: ${field.default ?? ''})`);
    return field.kind === 'integer' ? option.argParser(integer()) : option;
  });
}

export function solvingFlags(puzzle: Puzzle): Option[] {
  const memos = [...new Set(ALGORITHMS.flatMap((algorithm) => allowedMemos(algorithm)))];
  return [
    timeLimitFlag('how long to search a case'),
    choice('--algorithm <name>', 'auto is the tuned path; the rest are the classic method', [
      'auto',
      ...ALGORITHMS,
    ]),
    choice('--memo <name>', 'how a named algorithm remembers states', memos),
    new Option('--max-states <n>', 'the most states that a search may hold').argParser(integer(1)),
    new Option('--strict', `refuse what ${puzzle.judge.name} would not send`),
    ...settingFlags(puzzle),
  ];
}

export function outputFlags(): Option[] {
  return [
    jsonFlag(),
    choice('--format <format>', 'the form of the output', OUTPUT_FORMATS, { json: 'jsonl' }),
    new Option('-o, --output <file>', 'write to a file instead of stdout').argParser(path),
  ];
}

export function inputFlags(): Option[] {
  const aliases = {
    jsonl: 'json',
    tsv: 'csv',
    text: 'plain',
    leetcode: 'paste',
    topcoder: 'paste',
  };
  return [
    choice(
      '--input-format <form>',
      'the form of the input (default: detected)',
      INPUT_FORMS,
      aliases,
    ),
    new Option('--workers <n>', 'threads to solve on (default: up to one a core)').argParser(
      integer(1, MOST_WORKERS),
    ),
  ];
}

export function generatorFlags(puzzle: Puzzle, count: number, sizeRole: string): Option[] {
  const { size, knobs, traps } = puzzle.generator;
  const trapNames = traps.map((trap) => trap.name);
  return [
    new Option('--count <n>', 'how many cases').argParser(integer(0)).default(count),
    seedFlag(),
    new Option('--size <n>', `${size.description}; ${sizeRole}`).argParser(
      integer(size.min, size.max),
    ),
    ...knobs.map(({ name, description }) =>
      new Option(`${flagOf(name)} <n>`, description).argParser(integer()),
    ),
    ...(traps.length > 0 ? [choice('--trap <name>', 'only cases with this trap', trapNames)] : []),
    new Option('--answer <n>', 'only cases with this answer').argParser(integer(-1)),
    new Option('--solvable', 'only cases that have a solution').conflicts('unsolvable'),
    new Option('--unsolvable', 'only cases that have none'),
    ...settingFlags(puzzle),
  ];
}

export const pathFlag = (flags: string, description: string): Option =>
  new Option(flags, description).argParser(path);
