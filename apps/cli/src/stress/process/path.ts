import { accessSync, constants, lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, resolve } from 'node:path';

const IS_WINDOWS = process.platform === 'win32';
/** What Windows adds to the name of a program that it can start without a shell. */
const ENDINGS = IS_WINDOWS ? ['.exe', '.com', ''] : [''];

/** Whether a file may be run. */
export function isExecutable(path: string): boolean {
  try {
    // Windows goes by the name. The Store's programs are aliases there, which `stat` cannot follow.
    if (IS_WINDOWS) return /\.(exe|com)$/i.test(path) && !lstatSync(path).isDirectory();
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The paths of all programs of that name on `PATH`, in its order. */
export function findPrograms(name: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders
    .flatMap((folder) => ENDINGS.map((ending) => resolve(folder, name + ending)))
    .filter(isExecutable);
}

export function findProgram(name: string): string | undefined {
  return findPrograms(name).at(0);
}

/** The folders that a program is installed in: those above `bin`, for its link and for itself. */
export function installationOf(program: string): string[] {
  const folders = [program, realpathSync(program)].map(dirname);
  return folders.filter((folder) => basename(folder) === 'bin').map(dirname);
}
