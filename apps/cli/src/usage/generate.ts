import type { Puzzle } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';
import { integer, word } from './flag-values';
import { generatorFlags, OUTPUT_FLAGS, timeLimitFlag, type Flag } from './flags';
import type { Usage } from './usage';

export const DEFAULT_COUNT = 10;

const hasSuite = (puzzle: Puzzle): boolean =>
  puzzle.judge.loadSuite !== undefined || definitionOf(puzzle) !== undefined;

/** The generator's flags, and `--suite` if there is one. It has a count of its own. */
function choosingFlags(puzzle: Puzzle): Flag[] {
  const flags = generatorFlags(puzzle, DEFAULT_COUNT, `default: ${puzzle.generator.size.default}`);
  if (!hasSuite(puzzle)) return flags;
  const [count, seed, ...kinds] = flags;
  const description = `${count.description} (default: ${DEFAULT_COUNT}, or the whole suite)`;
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
  return [{ ...count, default: undefined, description }, seed, suite, ...searching, ...kinds];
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
    ],
    examples: () => [
      '--count 100 --seed 1',
      ...generator.traps.slice(0, 1).map(({ name }) => `--trap ${name} --format csv`),
      '--count 20 --strict --dir test',
      ...(hasSuite(puzzle) ? ['--suite --output suite.jsonl'] : []),
    ],
  };
}
