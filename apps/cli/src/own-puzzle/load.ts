import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { definePuzzle, InputError, type Puzzle } from '@puzzles/engine';
import { describeError, guard } from './guard';

/** What a puzzle needs that is written out in full, without `definePuzzle`. */
const MEMBERS = (
  'name title summary fields examples judge generator parse format parseMove formatMove ' +
  'serializeMove initialState move isSolved solve generate shrink describe describeStep notes explain'
).split(' ');

function adviceOn({ code, message }: NodeJS.ErrnoException): string {
  if (code === 'ERR_MODULE_NOT_FOUND' && message.includes('@puzzles/engine'))
    return '; install it, or export { name, fields, problem } as it is, which needs no import';
  if (code === 'ERR_UNKNOWN_FILE_EXTENSION')
    return '; a puzzle is a JavaScript file, or TypeScript on Node 22.18 or later';
  if (/token 'export'|import statement outside/.test(message))
    return '; Node took the file for CommonJS, so give it the ending .mjs';
  return '';
}

async function defaultExport(path: string): Promise<unknown> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`there is no file ${path}`);
  // Node's warnings about the kind of a module would stand between the user and the answer.
  process.removeAllListeners('warning');
  try {
    return ((await import(pathToFileURL(path).href)) as { default?: unknown }).default;
  } catch (error) {
    const advice = error instanceof Error ? adviceOn(error) : '';
    throw new InputError(describeError(path, error) + advice);
  }
}

function puzzleOf(exported: unknown): Puzzle {
  if (typeof exported !== 'object' || exported === null)
    throw new InputError('it must end with `export default { name, fields, problem }`');
  if (MEMBERS.every((name) => name in exported)) return exported as Puzzle;
  return definePuzzle(exported as Parameters<typeof definePuzzle>[0]);
}

/** The puzzle that a file exports by default: a `Puzzle`, or what `definePuzzle` takes. */
export async function loadOwnPuzzle(path: string): Promise<Puzzle> {
  const exported = await defaultExport(path);
  try {
    return guard(puzzleOf(exported), path);
  } catch (error) {
    throw new InputError(describeError(path, error));
  }
}
