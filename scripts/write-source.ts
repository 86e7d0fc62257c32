import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';

const HEADER = '// Written by `pnpm suite`. Do not edit.\n\n';

/** Writes a source file. With `--check` it only compares, and a difference fails the script. */
export async function writeSource(url: URL, source: string): Promise<void> {
  const filepath = fileURLToPath(url);
  const text = await format(HEADER + source, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, text);
  else if (readFileSync(filepath, 'utf8') !== text) {
    console.error(`${filepath} is not what the script finds; run it without --check`);
    process.exitCode = 1;
  }
}

/** Writes a core's suite: each case as its plain line, with its answer. */
export function writeCases(url: URL, cases: readonly [string, number][]): Promise<void> {
  return writeSource(
    url,
    `/** The suite, in the order in which it grew: each case as its plain line, and its answer. */
    export const CASES: readonly (readonly [string, number])[] = ${JSON.stringify(cases)};`,
  );
}
