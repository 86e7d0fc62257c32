import type { Puzzle } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';
import { integer, word } from './flag-values';
import { generatorFlags, OUTPUT_FLAGS, timeLimitFlag, type Flag } from './flags';
import type { Usage } from './usage';

export const DEFAULT_COUNT = 10;
/** A package holds the whole suite, and at least this many cases. */
export const PACKAGE_COUNT = 100;

const hasSuite = (puzzle: Puzzle): boolean =>
  puzzle.judge.loadSuite !== undefined || definitionOf(puzzle) !== undefined;

/** The generator's flags, and `--suite` if there is one. It has a count of its own. */
function choosingFlags(puzzle: Puzzle): Flag[] {
  const [counted, seed, ...kinds] = generatorFlags(
    puzzle,
    DEFAULT_COUNT,
    `default: ${puzzle.generator.size.default}`,
  );
  const description = `${counted.description} (default: ${DEFAULT_COUNT}; more for a suite or a package)`;
  const count = { ...counted, default: undefined, description };
  if (!hasSuite(puzzle)) return [count, seed, ...kinds];
  const suite: Flag = {
    name: 'suite',
    description: 'the cases that stress runs, which open with the suite of hard ones',
    conflicts: kinds.map(({ name }) => name),
  };
  const effort: Flag = {
    name: 'effort',
    value: integer(1, 100),
    description: 'search N times as long for the suite, which stress --suite reads back',
  };
  const searching = puzzle.judge.loadSuite ? [] : [effort];
  return [count, seed, suite, ...searching, ...kinds];
}

export function generateUsage(puzzle: Puzzle): Usage {
  const { judge, generator } = puzzle;
  const judged = `only what ${judge.name} could send`;
  return {
    name: 'generate',
    summary: 'make random cases, with their answers',
    words: '',
    takes: 'nothing',
    flags: [
      ...choosingFlags(puzzle),
      { name: 'strict', description: judged },
      timeLimitFlag('how long to look for a case'),
      ...OUTPUT_FLAGS,
      {
        name: 'dir',
        value: word('FOLDER'),
        description: 'write numbered .in and .out files, which `oj test` runs',
        conflicts: ['output', 'format', 'json'],
      },
      {
        name: 'package',
        value: word('FOLDER'),
        description:
          'write a problem package for Kattis or DOMjudge, with the suite as its secret data',
        conflicts: ['output', 'format', 'json', 'dir'],
      },
    ],
    examples: () => [
      '--count 100 --seed 1',
      ...generator.traps.slice(0, 1).map(({ name }) => `--trap ${name} --format csv`),
      '--count 20 --strict --dir test',
      '--package myproblem',
      ...(hasSuite(puzzle) ? ['--suite --output suite.jsonl'] : []),
    ],
  };
}
