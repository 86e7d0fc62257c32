import { readdirSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, type Puzzle } from '@puzzles/engine';
import { decodeText, readText, type CaseRecord, type ReadOptions } from '@puzzles/formats';
import { plural } from '@puzzles/reporting';
import { failure, trying } from './failure';
import type { Input } from './input';

const INPUT = /\.in$/i;
const ANSWER = /\.(?:out|ans)$/i;
/** How some judges number their answers: `Case #1: 4`. */
const CASE_LABEL = /^case\s*#?\d+\s*:\s*/i;

const stemOf = (name: string): string => name.slice(0, name.lastIndexOf('.'));

async function textOf(folder: string, name: string): Promise<string> {
  const bytes = await readFile(join(folder, name)).catch((error: unknown) => {
    throw failure(`read ${name}`, error);
  });
  return decodeText(bytes);
}

/** The `.in` files of a folder, with `2.in` before `10.in`, and the file of answers for each. */
function listFolder(
  folder: string,
  warn: (message: string) => void,
): { input: string; answers: string | undefined }[] {
  const names = trying(`read ${folder}`, () => readdirSync(folder))
    .filter((name) => !name.startsWith('.'))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  const inputs = names.filter((name) => INPUT.test(name));
  if (inputs.length === 0) throw new InputError(`the folder ${folder} holds no .in file`);
  const stems = new Set(inputs.map(stemOf));
  const answers = new Map<string, string>();
  for (const name of names.filter((name) => ANSWER.test(name))) {
    const stem = stemOf(name);
    if (!stems.has(stem)) warn(`${name} is left out, since there is no ${stem}.in`);
    else if (answers.has(stem))
      warn(`${name} is left out, since its case has another file of answers`);
    else answers.set(stem, name);
  }
  return inputs.map((input) => ({ input, answers: answers.get(stemOf(input)) }));
}

/** The cases of one `.in` file, each with its line of the `.out` file as the expected answer. */
async function readPair(
  puzzle: Puzzle,
  folder: string,
  { input: file, answers: answerFile }: { input: string; answers: string | undefined },
  options: ReadOptions,
): Promise<CaseRecord[]> {
  const onWarning = (message: string): void => options.onWarning?.(`${file}, ${message}`);
  let records: CaseRecord[];
  let answers: string[] = [];
  try {
    records = readText(puzzle, await textOf(folder, file), { ...options, onWarning });
    const lines =
      answerFile === undefined ? [] : (await textOf(folder, answerFile)).split(/[\r\n]+/);
    answers = lines.map((text) => text.trim().replace(CASE_LABEL, '')).filter(Boolean);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    records = [{ line: 1, error: error.message }];
  }
  if (records.length === 0) records = [{ line: 1, error: 'the file holds no case' }];
  const arePaired = answers.length === records.length;
  if (answerFile !== undefined && !arePaired && records.some((record) => record.fields)) {
    options.onWarning?.(
      `${answerFile} is left out: it has ${plural(answers.length, 'answer')} ` +
        `for ${plural(records.length, 'case')}`,
    );
  }
  return records.map((record, at) => {
    const others = new Map([['file', file], ...(record.others ?? [])]);
    if (!arePaired || !record.fields) return { ...record, file, others };
    return { ...record, file, expected: answers[at], others: others.set('expected', answers[at]) };
  });
}

/** Opens a folder of `.in` files, each with its answers in the `.out` file of the same name. */
export function openFolder(
  puzzle: Puzzle,
  folder: string,
  stats: Stats,
  options: ReadOptions,
): Input {
  const pairs = listFolder(folder, (message) => options.onWarning?.(message));
  let files = 0;
  let cases = 0;

  async function* groups(): AsyncGenerator<CaseRecord[], void> {
    for (const pair of pairs) {
      const records = await readPair(puzzle, folder, pair, options);
      files++;
      cases += records.length;
      yield records;
    }
  }

  return {
    stats,
    typed: false,
    groups: groups(),
    estimate: () => (files > 0 ? (cases * pairs.length) / files : undefined),
    hadMark: () => false,
  };
}
