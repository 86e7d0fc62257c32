import { InputError, type Puzzle } from '@puzzles/engine';
import { readText } from '@puzzles/formats';

export interface Pasted {
  positions: unknown[];
  /** One for each case that could not be read, with its line. */
  faults: string[];
}

/** The cases in a text of any form that the command line reads. */
export function readPasted(puzzle: Puzzle, text: string): Pasted {
  const pasted: Pasted = { positions: [], faults: [] };
  for (const record of readText(puzzle, text)) {
    try {
      if (record.error !== undefined) throw new InputError(record.error);
      pasted.positions.push(puzzle.parse(record.fields));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      pasted.faults.push(`line ${record.line}: ${error.message}`);
    }
  }
  return pasted;
}
