import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** What Windows adds to the name of a program that it can start without a shell. */
const ENDINGS = process.platform === 'win32' ? ['.exe', '.com', ''] : [''];

/** Whether a file may be run. Windows has no such right, and goes by the name. */
export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile() && (process.platform !== 'win32' || /\.(exe|com)$/i.test(path));
  } catch {
    return false;
  }
}

/** The path of the program of that name on `PATH`, if there is one. */
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders
    .flatMap((folder) => ENDINGS.map((ending) => resolve(folder, name + ending)))
    .find(isExecutable);
}
