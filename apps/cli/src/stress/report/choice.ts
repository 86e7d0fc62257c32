import { InputError, type Puzzle } from '@puzzles/engine';
import { formatOf } from '../../files/output';
import type { StressFlags } from '../../usage/stress';
import { csvLayout, jsonLayout } from './data';
import { gradescopeLayout } from './gradescope';
import { junitLayout } from './junit';
import type { Layout } from './layout';
import { tableLayout } from './table';
import { textLayout } from './text';

/** The layout that the flags ask for. `listed` holds the solutions, unless there is a single one. */
export function layoutOf(puzzle: Puzzle, flags: StressFlags, listed?: string[]): Layout {
  const { json, score = false } = flags;
  const asked: string | undefined = flags.format;
  if (asked === 'junit' || asked === 'gradescope') {
    if (json)
      throw new InputError(`--json and --format ${asked} ask for different outputs; give one`);
    return asked === 'junit' ? junitLayout(puzzle) : gradescopeLayout(puzzle);
  }
  const format = formatOf(flags, 'text');
  if (format !== 'text') return format === 'csv' ? csvLayout(puzzle, score) : jsonLayout(puzzle);
  return listed ? tableLayout(puzzle, listed, score) : textLayout(puzzle);
}
