import type { Puzzle } from '@puzzles/engine';
import { starterOf, targetOf } from '@puzzles/languages';
import { TEXT } from '../store/formats';
import { read, write, type Item } from '../store/store';
import type { BrowserLanguage } from './languages';

/** A solution with a common mistake, exported as `samples` by `boards/<name>/samples.ts`. */
export type Samples = Record<BrowserLanguage, string>;

const SAMPLES: Partial<Record<string, Samples>> = import.meta.glob<Samples>(
  '../boards/*/samples.ts',
  { import: 'samples', eager: true },
);

export const MOST_EARLIER = 50;
const NONE: readonly string[] = [];

/** Where the code for one puzzle in one language is kept, and the texts that it can start from. */
export interface Slot {
  /** It starts as the judge's empty signature. */
  code: Item<string>;
  /** The user's own texts that were replaced, the latest first. */
  history: Item<readonly string[]>;
  /** The one such text that version 1.1.0 kept. It is only read. */
  aside: Item<string>;
  sample: string | undefined;
}

export function slotOf(puzzle: Puzzle, language: BrowserLanguage): Slot {
  const { name } = puzzle;
  const key = `test:${name}:${language}`;
  return {
    code: { key, lasts: 'browser', initial: starterOf(language, targetOf(puzzle)), format: TEXT },
    history: { key: `${key}:history`, lasts: 'browser', initial: NONE },
    aside: { key: `${key}:aside`, lasts: 'browser', initial: '', format: TEXT },
    sample: SAMPLES[`../boards/${name}/samples.ts`]?.[language],
  };
}

/** Whether `text` holds work of the user's: more than white space, the signature or the sample. */
export function isOwn({ code, sample = '' }: Slot, text: string): boolean {
  const bare = (each: string): string => each.replace(/\s/g, '');
  return !['', code.initial, sample].map(bare).includes(bare(text));
}

/** The texts that can be brought back, the latest first. */
export function earlierCode({ history, aside }: Slot): string[] {
  return [...new Set([...read(history), read(aside)])].filter((text) => text !== '');
}

/** Puts other code in a slot. If that replaces the user's own, theirs goes into the history. */
export function replaceCode(slot: Slot, code: string): void {
  const old = read(slot.code);
  const earlier = earlierCode(slot);
  // A walk through the history must not change its order.
  const isWalking = earlier.includes(old) && earlier.includes(code);
  if (old !== code && isOwn(slot, old) && !isWalking) {
    write(slot.history, [...new Set([old, ...earlier])].slice(0, MOST_EARLIER));
  }
  write(slot.code, code);
}

/** Takes code that was pasted in the wrong place to the right one. */
export function moveCode(from: Slot, to: Slot): void {
  replaceCode(to, read(from.code));
  write(from.code, from.code.initial);
}
