import { dirname, join } from 'node:path';
import { InputError } from '@puzzles/engine';
import { encodeValues, pythonDriver } from '@puzzles/languages/python';
import { findPrograms } from '../process/path';
import { runToEnd } from '../process/run';
import { writeFiles } from '../process/scratch';
import type { Adapter } from './adapter';
import { decodeAttempt } from './replies';
import { once } from './toolchain';

const NAMES = ['python3', 'python', 'py'];
/** It imports nothing that a file in the working folder could stand in for. */
const PROBE = String.raw`import sys; assert sys.version_info >= (3, 8); print(sys.executable, sys.prefix, sys.base_prefix, sep='\n')`;
const PROBE_MS = 60_000;
/** With one hash seed, a set has the same order in every process, and a failure can be repeated. */
const SETTINGS = { PYTHONHASHSEED: '0', PYTHONUTF8: '1', PYTHONDONTWRITEBYTECODE: '1' };

/** A name may stand for Python 2, for a slow wrapper, or on Windows for a link to a store. */
const findPython = once(async () => {
  const options = { env: { ...process.env, ...SETTINGS }, timeLimitMs: PROBE_MS };
  for (const program of NAMES.flatMap(findPrograms)) {
    const { fault, stdout } = await runToEnd([program, '-c', PROBE], options);
    const [python, ...reads] = stdout.split(/\r?\n/);
    if (!fault && python !== '') return { python, reads };
  }
  throw new InputError(
    'Python needs python3 or python, version 3.8 or later, which is not on PATH (https://www.python.org)',
  );
});

export const prepare: Adapter = async ({ source, target, folder }) => {
  writeFiles(folder, { 'driver.py': pythonDriver(source, target) });
  const { python, reads } = await findPython();
  return {
    command: [python, join(folder, 'driver.py'), dirname(source.path)],
    env: SETTINGS,
    reads,
    startsAfresh: true,
    hasProfiler: true,
    encode: encodeValues,
    decode: decodeAttempt,
  };
};
