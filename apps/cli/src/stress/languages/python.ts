import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@puzzles/engine';
import type { Attempt } from '@puzzles/languages';
import { encodeValues, pythonDriver } from '@puzzles/languages/python';
import { runToEnd } from '../process/run';
import { findProgram } from '../process/path';
import type { Adapter } from './adapter';

const NAMES = ['python3', 'python', 'py'];
const PROBE = 'import sys; assert sys.version_info >= (3, 8); print(sys.executable)';
const PROBE_MS = 60_000;
/** With one hash seed, a set has the same order in every process, and a failure can be repeated. */
const SETTINGS = { PYTHONHASHSEED: '0', PYTHONUTF8: '1', PYTHONDONTWRITEBYTECODE: '1' };

/** A name may stand for Python 2, for a slow wrapper, or on Windows for a link to a store. */
async function findPython(): Promise<string> {
  const env = { ...process.env, ...SETTINGS };
  for (const program of NAMES.flatMap((name) => findProgram(name) ?? [])) {
    const { fault, stdout } = await runToEnd([program, '-c', PROBE], {
      env,
      timeLimitMs: PROBE_MS,
    });
    if (!fault && stdout !== '') return stdout;
  }
  throw new InputError(
    'Python needs python3 or python, version 3.8 or later, which is not on PATH',
  );
}

let python: Promise<string> | undefined;

export const prepare: Adapter = async (source, target, folder) => {
  const driver = join(folder, 'driver.py');
  writeFileSync(driver, pythonDriver(source, target));
  return {
    command: [await (python ??= findPython()), driver, dirname(source.path)],
    env: SETTINGS,
    encode: encodeValues,
    decode: (reply) => JSON.parse(reply) as Attempt,
  };
};
