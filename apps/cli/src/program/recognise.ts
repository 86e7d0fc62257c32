/** For `puzzles stress FILE...`: the puzzle is the one whose function the files define. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@puzzles/engine';
import { definedFunctions, languageOf } from '@puzzles/languages';
import { trying } from '../files/failure';
import { listClassics, PUZZLES } from '../puzzles';
import { isFolder, statOf } from '../stress/folder';
import { readSource } from '../stress/read-source';

export interface Candidate {
  name: string;
  title: string;
  functionName: string;
}

/** The flags that take a path which is no solution. */
const OTHER_PATH = /^(?:--cases|--feedback|--output|-o)$/;
const NOT_HANDED_IN = /(?:^|[\\/])(?:\.|node_modules|__MACOSX)/;
const NAME_IT = 'name the puzzle, as in puzzles zuma stress';

async function listCandidates(): Promise<Candidate[]> {
  const cores = Object.entries(PUZZLES).map(async ([name, entry]) => {
    const { title, judge } = await entry.puzzle();
    return { name, title, functionName: judge.functionName };
  });
  return [...(await Promise.all(cores)), ...(await listClassics())];
}

function sourcesIn(folder: string): string[] {
  return trying(`read ${folder}`, () => readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    .filter((name) => languageOf(name) && !NOT_HANDED_IN.test(name))
    .map((name) => join(folder, name));
}

/** The flags depend on the puzzle, so a word counts if it names something or looks like a source. */
function filesOf(args: readonly string[]): string[] {
  return (args.includes('--') ? args.slice(0, args.indexOf('--')) : args)
    .map((word) => word.replace(/^--module=/, ''))
    .filter((word, at, all) => !word.startsWith('-') && !OTHER_PATH.test(all[at - 1] ?? ''))
    .filter((word) => statOf(word) ?? languageOf(word))
    .flatMap((word) => (isFolder(word) ? sourcesIn(word) : word));
}

/** Among several files, one that cannot be read has no say. `stress` gives it a row with the cause. */
function textOf(file: string, isAlone: boolean): string {
  try {
    return readSource(file);
  } catch (error) {
    if (isAlone) throw error;
    return '';
  }
}

/** The one puzzle whose function is in every file that defines any puzzle's. */
export async function recognisePuzzle(args: readonly string[]): Promise<Candidate> {
  const files = filesOf(args);
  if (files.length === 0)
    throw new InputError(`there is no source file to tell the puzzle by; give one, or ${NAME_IT}`);
  const candidates = await listCandidates();
  const names = candidates.map(({ functionName }) => functionName);
  const defining = files
    .map((file) => ({ file, names: definedFunctions(textOf(file, files.length === 1), names) }))
    .filter((each) => each.names.length > 0);
  if (defining.length === 0) {
    const subject = files.length === 1 ? `${files[0]} defines none` : 'no file defines any';
    throw new InputError(
      `${subject} of ${names.join(', ')}; ${NAME_IT} or puzzles ./FILE.js stress`,
    );
  }

  const shared = candidates.filter(({ functionName }) =>
    defining.every((each) => each.names.includes(functionName)),
  );
  if (shared.length === 1) return shared[0];
  const found = candidates.flatMap(({ name, functionName }) => {
    const file = defining.find((each) => each.names.includes(functionName))?.file;
    return file === undefined ? [] : { name, text: `${functionName} (puzzle ${name}) in ${file}` };
  });
  throw new InputError(
    `found ${found.map(({ text }) => text).join(' and ')}; name the puzzle, as in puzzles ${found[0].name} stress`,
  );
}
