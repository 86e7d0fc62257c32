/** The exit codes but 0. A signal ends the program with 128 plus its number, as shells expect. */
export const EXIT = { mismatch: 1, badInput: 2, stopped: 3 } as const;

/** Where several codes apply, the lowest wins; that of a signal, once set, stays. */
export function noteExit(code: number): void {
  const current = Number(process.exitCode ?? 0);
  if (current === 0 || (code < current && current < 128)) process.exitCode = code;
}

let leaving = false;

/** Ends the program on purpose, with the code that has been noted. */
export function leave(): never {
  leaving = true;
  process.exit();
}

/** Tells our own exit from one that a user's puzzle brings about. */
export const isLeaving = (): boolean => leaving;
