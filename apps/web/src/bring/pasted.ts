import { InputError, type Puzzle } from '@puzzles/engine';
import { readAnswer, readText, type CaseRecord, type Remedy } from '@puzzles/formats';
import { PUZZLES } from '../puzzles';
import { load } from '../shell/load';

export interface PastedCase {
  line: number;
  position: unknown;
  /** The answer that the text gives: a cost, or -1. */
  expected: number | undefined;
}

export interface Pasted {
  cases: PastedCase[];
  /** One for each case that could not be read, with its line. */
  faults: string[];
  /** What was read, but perhaps not as its author meant. */
  warnings: string[];
}

/** What to do on this page about a text that was refused. */
function adviceOf({ puzzle }: Remedy = {}): string {
  const other = PUZZLES.find(({ name }) => name === puzzle);
  return other ? `; choose ${other.title} at the top of the page, and paste it there` : '';
}

function add(pasted: Pasted, puzzle: Puzzle, record: CaseRecord): void {
  const { line } = record;
  try {
    if (record.error !== undefined) throw new InputError(record.error + adviceOf(record.remedy));
    const position = puzzle.parse(record.fields);
    const expected = record.expected === undefined ? undefined : readAnswer(record.expected);
    if (record.expected !== undefined && expected === undefined) {
      pasted.warnings.push(`line ${line}: the expected answer is not a number, and was left out`);
    }
    pasted.cases.push({ line, position, expected });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    pasted.faults.push(`line ${line}: ${error.message}`);
  }
}

/** The cases in a text of any form that the command line reads. */
export async function readPasted(puzzle: Puzzle, text: string): Promise<Pasted> {
  const others = PUZZLES.filter(({ name }) => name !== puzzle.name);
  const otherPuzzles = await load('The reader', () =>
    Promise.all(others.map((other) => other.load())),
  );
  const pasted: Pasted = { cases: [], faults: [], warnings: [] };
  const onWarning = (message: string): void => void pasted.warnings.push(message);
  for (const record of readText(puzzle, text, { onWarning, otherPuzzles })) {
    add(pasted, puzzle, record);
  }
  return pasted;
}
