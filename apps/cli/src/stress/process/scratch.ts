import { mkdirSync, mkdtempSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { failure } from '../../files/failure';
import { guard, removeAtEnd } from './children';

/** The temporary folder cannot be used. That is no fault of one solution, so it ends the run. */
export class ScratchFault extends Error {}

/** Less than a compiler may need. */
const LITTLE_SPACE = 256 * 2 ** 20;
const LITTLE_FILES = 100;

let root: string | undefined;

function faultOf(cause: unknown): ScratchFault {
  const { message } = failure(`write to the temporary folder ${tmpdir()}`, cause) as Error;
  return new ScratchFault(`${message}; make room there, or set TMPDIR to another`);
}

function writing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw faultOf(error);
  }
}

/** A new empty folder, which is gone when this program ends. */
export function scratchFolder(): string {
  guard();
  return writing(() => {
    root ??= removeAtEnd(mkdtempSync(join(tmpdir(), 'puzzles-')));
    return mkdtempSync(join(root, 'job-'));
  });
}

/** Makes a folder in a scratch folder, and gives its path. */
export function subfolder(folder: string, name: string): string {
  writing(() => mkdirSync(join(folder, name), { recursive: true }));
  return join(folder, name);
}

/** Writes files, given by their relative paths, into a scratch folder. */
export function writeFiles(folder: string, files: Readonly<Record<string, string>>): void {
  for (const [path, text] of Object.entries(files)) {
    subfolder(folder, dirname(path));
    writing(() => writeFileSync(join(folder, path), text));
  }
}

/** Throws if a program's `output` says that the disk is full. A solution can make it say anything. */
export function checkSpace(folder: string, output: string): void {
  if (!/no space left on device/i.test(output)) return;
  const { bavail, bsize, files, ffree } = statfsSync(folder);
  if (bavail * bsize >= LITTLE_SPACE && (files === 0 || ffree >= LITTLE_FILES)) return;
  throw faultOf(Object.assign(new Error('no space left on device'), { code: 'ENOSPC' }));
}
