import { rmSync } from 'node:fs';

/** Removes a scratch folder if it can. What a solution has made undeletable is no reason to fail. */
export function removeFolder(path: string): void {
  try {
    // Windows holds the files of a killed process for a moment.
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // It is left to the system, with the other temporary files.
  }
}
