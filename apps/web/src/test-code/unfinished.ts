// A worker that runs out of memory can take the whole page with it, and nothing is told of that.
// So a test leaves a note while it runs. A note that is found after a reload gives the verdict.
import { savedText, saveText } from '../shell/session';

const KEY = 'unfinished test';

/** Runs `test` with a note that names it. Leaving the page in good order takes the note away too. */
export async function withNote<T>(name: string, test: () => Promise<T>): Promise<T> {
  const clear = (): void => saveText(KEY, '');
  saveText(KEY, name);
  addEventListener('pagehide', clear);
  try {
    return await test();
  } finally {
    removeEventListener('pagehide', clear);
    clear();
  }
}

const foundAtLoad = savedText(KEY);

/** Whether the page died while the test of this name was running. */
export function wasUnfinished(name: string): boolean {
  return foundAtLoad === name;
}
