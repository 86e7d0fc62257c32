import type { Puzzle } from '@puzzles/engine';
import { INPUT_FORMS } from '@puzzles/formats';
import type { Command } from '../program/command';
import { integer } from '../program/flag-values';
import { choiceFlag, OUTPUT_FLAGS, solvingFlags, type Flag } from '../program/flags';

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

function onFile(puzzle: Puzzle): Pick<Command, 'usage' | 'takes' | 'flags'> {
  return {
    usage: '[FILE|-]',
    takes: 'file',
    flags: [...OUTPUT_FLAGS, ...inputFlags(puzzle), ...solvingFlags(puzzle)],
  };
}

export function batchCommand(puzzle: Puzzle): Command {
  return {
    name: 'batch',
    summary: 'answer every case of a file, in order',
    ...onFile(puzzle),
    examples: () => ['cases.txt', 'cases.csv --output answers.csv', '- --json < cases.jsonl'],
    load: () => import('../commands/batch'),
  };
}

export function checkCommand(puzzle: Puzzle): Command {
  return {
    name: 'check',
    summary: "test each case's expected answer, and replay its moves",
    ...onFile(puzzle),
    examples: () => ['examples.txt', 'cases.jsonl --json'],
    load: () => import('../commands/check'),
  };
}
