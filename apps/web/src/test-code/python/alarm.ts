import type { PyodideAPI } from 'pyodide';

const SIGINT = 2;
/** Python asks for signals far more often than the clock is worth reading. */
const POLLS_PER_READING = 200;
/** Code may catch the interrupt, so it is raised again this often. */
const REPEAT_MS = 200;

export interface Alarm {
  /** Interrupts Python after `ms`, unless `clear` comes first. */
  set(ms: number): void;
  /** Gives whether the alarm rang. */
  clear(): boolean;
}

/**
 * Stops a call at its time limit without losing the interpreter. Python polls an "interrupt buffer"
 * as it runs. Another thread could write to that only with headers that a static host does not
 * send, so this buffer reads the clock itself.
 */
export function createAlarm(pyodide: PyodideAPI): Alarm {
  let due = Infinity;
  let polls = 0;
  let rang = false;
  const buffer = {
    get 0(): number {
      if (++polls % POLLS_PER_READING !== 0 || performance.now() < due) return 0;
      due = performance.now() + REPEAT_MS;
      rang = true;
      return SIGINT;
    },
    set 0(_: number) {
      // Python clears the signal that it has read, but there is nothing to clear.
    },
  };
  pyodide.setInterruptBuffer(buffer as unknown as Int32Array);
  return {
    set(ms) {
      [due, rang] = [performance.now() + ms, false];
    },
    clear() {
      due = Infinity;
      return rang;
    },
  };
}
