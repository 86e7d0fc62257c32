/** Where `generate` puts its cases: an output, numbered files, or a problem package. */
import type { GeneratedCase, GenerateOptions, Puzzle } from '@puzzles/engine';
import { caseJson } from '@puzzles/engine/solver';
import {
  fieldCells,
  formatCsvRow,
  formatJson,
  formatLine,
  formatProgramInput,
} from '@puzzles/formats';
import { openPackage } from '../contest/folder';
import type { Flags, OutputFormat } from '../usage/flags';
import { openNumbered } from './numbered';
import { formatOf, openOutput } from './output';

type Case = GeneratedCase<unknown>;

export interface Sink {
  write(cases: Case[]): Promise<void> | void;
  /** `whole` is false if cases are missing, after Ctrl-C or a time limit. */
  close(whole: boolean): Promise<void> | void;
}

function lineOf(puzzle: Puzzle, format: OutputFormat, { position, expected }: Case): string {
  if (format === 'text') return `${formatLine(puzzle, position)} => ${expected}`;
  const fields = caseJson(puzzle, position);
  if (format === 'jsonl') return formatJson({ ...fields, expected });
  return formatCsvRow([...fieldCells(puzzle, fields), expected]);
}

function outputSink(puzzle: Puzzle, flags: Flags): Sink {
  const format = formatOf(flags, 'jsonl');
  const output = openOutput(flags.output);
  const names = [...puzzle.fields.map((field) => field.name), 'expected'];
  const heading = format === 'csv' ? [formatCsvRow(names)] : [];
  return {
    write(cases) {
      const lines = [...heading.splice(0), ...cases.map((one) => lineOf(puzzle, format, one))];
      return output.write(`${lines.join('\n')}\n`);
    },
    close: (whole) => output.close(whole),
  };
}

function numberedSink(puzzle: Puzzle, folder: string, count = 0): Sink {
  const write = openNumbered(folder, count);
  return {
    write(cases) {
      for (const { position, expected } of cases)
        write(formatProgramInput(puzzle, position), `${expected}\n`);
    },
    close: () => undefined,
  };
}

/** A package is written whole, or not at all. */
function packageSink(puzzle: Puzzle, folder: string, options: GenerateOptions): Sink {
  const write = openPackage(puzzle, folder, options);
  const groups: Case[][] = [];
  return {
    write: (cases) => void groups.push(cases),
    close: (whole) => (whole ? write(groups.flat()) : undefined),
  };
}

export function openSink(puzzle: Puzzle, flags: Flags, options: GenerateOptions): Sink {
  if (flags.package !== undefined) return packageSink(puzzle, flags.package, options);
  if (flags.dir !== undefined) return numberedSink(puzzle, flags.dir, flags.count);
  return outputSink(puzzle, flags);
}
