/** The one way in which commands read cases: from a file, from stdin or from a folder. */
import { statSync } from 'node:fs';
import { InputError, type Puzzle } from '@puzzles/engine';
import { Refusal, type CaseRecord, type ReadOptions, type Remedy } from '@puzzles/formats';
import { isPath, PUZZLES, sourceOf } from '../puzzles';
import { complain } from '../terminal/print';
import { sharedFlag } from '../usage/files';
import { spelled, type Flags } from '../usage/flags';
import { trying } from './failure';
import { openFolder } from './folder';
import { openInput, type Input } from './input';

/** The flags that say how to read. A command that does not have them passes none. */
type ReadingFlags = Partial<Flags>;

/** A message with what the user can do about it, in terms of the command line. */
function withAdvice(puzzle: Puzzle, message: string, remedy: Remedy, hasFlags: boolean): string {
  const { form, field, puzzle: other } = remedy;
  const advice = [
    other && `run puzzles ${other} on it`,
    hasFlags &&
      field &&
      field === sharedFlag(puzzle)?.name &&
      `give one ${field} to all with --${spelled(field)}`,
    hasFlags && form && `force a reading with --input-format ${form}`,
  ].filter(Boolean);
  return advice.length === 0 ? message : `${message}; ${advice.join(', or ')}`;
}

async function optionsOf(puzzle: Puzzle, flags: ReadingFlags): Promise<ReadOptions> {
  // A puzzle of the user's own may well take the same cases as one of ours.
  const others = !isPath(sourceOf(puzzle))
    ? Object.keys(PUZZLES).filter((name) => name !== puzzle.name)
    : [];
  const shared = sharedFlag(puzzle)?.name;
  const value = shared && flags[shared];
  return {
    form: flags.inputFormat,
    defaults: shared && typeof value === 'string' ? { [shared]: value } : {},
    otherPuzzles: await Promise.all(others.map((name) => PUZZLES[name].puzzle())),
    onWarning: (text) => complain(`warning: ${text}`),
  };
}

/** Opens a file, stdin (`-`) or a folder of `.in` and `.out` files. Warnings go to stderr. */
export async function openCases(
  puzzle: Puzzle,
  path: string,
  flags?: ReadingFlags,
): Promise<Input> {
  const options = await optionsOf(puzzle, flags ?? {});
  const stats = path === '-' ? undefined : trying(`read ${path}`, () => statSync(path));
  const input = stats?.isDirectory()
    ? openFolder(puzzle, path, stats, options)
    : openInput(puzzle, path, options);
  const advised = (message: string, remedy: Remedy): string =>
    withAdvice(puzzle, message, remedy, flags !== undefined);

  async function* groups(): AsyncGenerator<CaseRecord[], void> {
    try {
      for await (const group of input.groups) {
        for (const record of group) {
          if (!record.fields && record.remedy) record.error = advised(record.error, record.remedy);
        }
        yield group;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const place = error.line === undefined ? '' : `line ${error.line}: `;
      throw new InputError(place + advised(error.message, error.remedy));
    }
  }
  return { ...input, groups: groups() };
}

/** Every case at `path`, as `check` reads them. An input that is refused as a whole throws. */
export async function readCases(puzzle: Puzzle, path: string): Promise<CaseRecord[]> {
  const all: CaseRecord[][] = [];
  for await (const group of (await openCases(puzzle, path)).groups) all.push(group);
  return all.flat();
}
