import { InputError, type Puzzle } from '@puzzles/engine';
import { placeOf, readAnswer } from '@puzzles/formats';
import type { OwnCase } from '@puzzles/stress';
import { EXIT, noteExit } from '../exit';
import { readCases } from '../files/cases';
import { settingsOf } from '../solving';
import { complain } from '../terminal/print';
import type { Flags } from '../usage/flags';

/** A solution that is right for the judge may fail a case that the judge would not send. */
function warnOfUnusual(puzzle: Puzzle, path: string, cases: readonly OwnCase[]): void {
  for (const { position, label = '' } of cases) {
    try {
      puzzle.parse(puzzle.format(position), { strict: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(
        `warning: ${path}, ${label}: ${error.message}; a solution that the judge accepts may ` +
          'fail such cases, which --strict leaves out',
      );
      return;
    }
  }
}

/** The cases of `--cases`. One that cannot be read is reported, and costs the others nothing. */
export async function readOwnCases(puzzle: Puzzle, path: string, flags: Flags): Promise<OwnCase[]> {
  const settings = settingsOf(puzzle, flags);
  const cases = (await readCases(puzzle, path)).flatMap((record) => {
    const label = placeOf(record);
    try {
      if (record.error !== undefined) throw new InputError(record.error);
      const position = puzzle.parse({ ...settings, ...record.fields }, { strict: flags.strict });
      const expected = record.expected === undefined ? undefined : readAnswer(record.expected);
      return { position, expected, label };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(`error: ${path}, ${label}: ${error.message}`);
      noteExit(EXIT.badInput);
      return [];
    }
  });
  if (cases.length === 0) throw new InputError(`${path} holds no case to run`);
  if (!flags.noStrict && !settings) warnOfUnusual(puzzle, path, cases);
  return cases;
}
