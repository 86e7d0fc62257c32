import { MOST_DETAIL } from '@puzzles/languages';

/** The beginning of what a solution prints. */
export interface Printed {
  /** `text` is not called once there is enough, so that a flood of prints costs little. */
  add(text: () => string): void;
  /** Gives what was printed since the last time. */
  take(): string;
}

export function createPrinted(): Printed {
  let kept = '';
  return {
    add(text) {
      if (kept.length <= MOST_DETAIL) kept += text();
    },
    take() {
      const taken = kept.length > MOST_DETAIL ? `${kept.slice(0, MOST_DETAIL)}…` : kept;
      kept = '';
      return taken.trimEnd();
    },
  };
}
