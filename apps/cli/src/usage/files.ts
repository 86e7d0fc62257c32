import type { Puzzle } from '@puzzles/engine';
import { INPUT_FORMS, sharedField } from '@puzzles/formats';
import { integer, word } from './flag-values';
import { choiceFlag, OUTPUT_FLAGS, solvingFlags, type Flag } from './flags';
import type { Usage } from './usage';

const MOST_WORKERS = 256;

function inputFlags({ judge }: Puzzle): Flag[] {
  const [site] = judge.name.toLowerCase().split(' ');
  const aliases = { jsonl: 'json', tsv: 'csv', text: 'plain', [site]: 'paste' };
  return [
    choiceFlag(
      'inputFormat',
      'the form of the input, instead of detecting it',
      INPUT_FORMS,
      aliases,
    ),
    {
      name: 'workers',
      value: integer(1, MOST_WORKERS),
      description: 'threads to solve on (default: up to one a core)',
    },
  ];
}

function commonFlags(puzzle: Puzzle): Flag[] {
  return [...OUTPUT_FLAGS, ...inputFlags(puzzle), ...solvingFlags(puzzle)];
}

/** `--hand`, which gives one value to all cases, unless another flag has the field's name. */
export function sharedFlag(puzzle: Puzzle): Flag | undefined {
  const name = sharedField(puzzle)?.name;
  if (name === undefined || commonFlags(puzzle).some((flag) => flag.name === name))
    return undefined;
  const description = `the ${name} of every case that gives none`;
  return { name, value: word(name.toUpperCase()), description };
}

function onFile(puzzle: Puzzle): Pick<Usage, 'words' | 'takes' | 'flags'> {
  return {
    words: '[FILE|FOLDER|-]',
    takes: 'file',
    flags: commonFlags(puzzle).concat(sharedFlag(puzzle) ?? []),
  };
}

export function batchUsage(puzzle: Puzzle): Usage {
  return {
    name: 'batch',
    summary: 'answer every case of a file, in order',
    ...onFile(puzzle),
    examples: () => ['cases.txt', 'cases.csv --output answers.csv', '- --json < cases.jsonl'],
  };
}

export function checkUsage(puzzle: Puzzle): Usage {
  return {
    name: 'check',
    summary: "test each case's expected answer, and replay its moves",
    ...onFile(puzzle),
    examples: () => ['examples.txt', 'test', 'cases.jsonl --json'],
  };
}
