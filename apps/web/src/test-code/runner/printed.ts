import { MOST_DETAIL } from '@puzzles/languages';

/** The message that takes a solution's output to the page. */
export interface Printed {
  printed: string;
}

let room = MOST_DETAIL;

/** Allows the next job its own share of output. */
export function resetPrinted(): void {
  room = MOST_DETAIL;
}

/**
 * Sends output at once, as the page may end the worker before its job is done. `text` is not called
 * once there is enough, so that a flood of prints costs little.
 */
export function print(text: () => string): void {
  if (room < 0) return;
  const whole = text();
  postMessage({
    printed: whole.length > room ? `${whole.slice(0, room)}…` : whole,
  } satisfies Printed);
  room -= whole.length;
}
