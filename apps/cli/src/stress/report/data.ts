import type { Puzzle } from '@puzzles/engine';
import { formatCsvRow, formatJson, formatLine } from '@puzzles/formats';
import { stressRecord } from '@puzzles/stress';
import { skippedOf, type Layout } from './layout';

export function jsonLayout(puzzle: Puzzle): Layout {
  return {
    head: [],
    row({ solution, language, score, result, error }) {
      const record = result ? stressRecord(puzzle, result) : { verdict: 'invalid', score, error };
      return [formatJson({ solution, language, ...record })];
    },
    foot: () => [],
    isFull: true,
  };
}

const CSV_COLUMNS = [
  ...['solution', 'language', 'verdict', 'cases', 'skipped', 'input', 'expected', 'actual'],
  ...['earlier', 'mistake', 'error', 'seed'],
];

/** A score takes two columns, since a spreadsheet reads `3/4` as a date. */
export function csvLayout(puzzle: Puzzle, isScored: boolean): Layout {
  return {
    head: [formatCsvRow([...CSV_COLUMNS, ...(isScored ? ['passed', 'of'] : [])])],
    row({ solution, language, score, result, error }) {
      const record = result && stressRecord(puzzle, result);
      const failure = result?.failure;
      return [
        formatCsvRow([
          ...[solution, language, record?.verdict ?? 'invalid', record?.cases],
          result && skippedOf(result),
          failure && formatLine(puzzle, failure.position),
          ...[record?.expected, record?.actual],
          failure?.earlier.map(({ position }) => formatLine(puzzle, position)).join('; '),
          ...[record?.mistake?.name, record?.error ?? error, record?.seed],
          ...(isScored ? [score?.passed, score?.of] : []),
        ]),
      ];
    },
    foot: () => [],
    isFull: false,
  };
}
