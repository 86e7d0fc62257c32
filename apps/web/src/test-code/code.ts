import type { Puzzle } from '@puzzles/engine';
import { starterOf, targetOf } from '@puzzles/languages';
import type { BrowserLanguage } from './languages';
import { readStored, store, useIsUnsaved, useStored } from './storage';

/** A solution with a common mistake, exported as `samples` by `boards/<name>/samples.ts`. */
export type Samples = Record<BrowserLanguage, string>;

const SAMPLES: Partial<Record<string, Samples>> = import.meta.glob<Samples>(
  '../boards/*/samples.ts',
  { import: 'samples', eager: true },
);

/** Where the code for one puzzle in one language is kept, and the texts that it can start from. */
export interface Slot {
  key: string;
  starter: string;
  sample: string | undefined;
}

export function slotOf(puzzle: Puzzle, language: BrowserLanguage): Slot {
  const { name } = puzzle;
  return {
    key: `${name}:${language}`,
    starter: starterOf(language, targetOf(puzzle)),
    sample: SAMPLES[`../boards/${name}/samples.ts`]?.[language],
  };
}

const asideKey = ({ key }: Slot): string => `${key}:aside`;

export function readCode({ key, starter }: Slot): string {
  return readStored(key) ?? starter;
}

/** Puts other code in a slot. If that replaces the user's own, theirs is set aside, not lost. */
export function replaceCode(slot: Slot, code: string): void {
  const old = readCode(slot);
  const isOwn = old.trim() !== '' && ![slot.starter, slot.sample, code].includes(old);
  if (isOwn) store(asideKey(slot), old);
  store(slot.key, code);
}

export interface Code {
  code: string;
  /** The user's own code that `replaceCode` last replaced, unless it is back in the editor. */
  aside: string | undefined;
  isUnsaved: boolean;
}

export function useCode(slot: Slot): Code {
  const code = useStored(slot.key) ?? slot.starter;
  const aside = useStored(asideKey(slot));
  return { code, aside: aside === code ? undefined : aside, isUnsaved: useIsUnsaved(slot.key) };
}
