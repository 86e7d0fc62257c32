import type { Puzzle } from '@puzzles/engine';
import type { Item } from '../store/store';
import type { Answer } from './comparison';
import type { Pasted } from './pasted';

/** The part of a list that is on the screen. */
export interface ListView {
  from: number;
  onlyDifferent: boolean;
}

/** Our answers, by the case's place in its list. */
export type Answers = Readonly<Partial<Record<number, Answer>>>;

/** What the last press of Load left. Each part changes at its own pace, and is stored apart. */
export interface Loaded {
  pasted: Item<Pasted | undefined>;
  answers: Item<Answers>;
  view: Item<ListView>;
}

const NO_ANSWERS: Answers = {};
const FIRST_PAGE: ListView = { from: 0, onlyDifferent: false };

export function loadedOf({ name }: Puzzle): Loaded {
  return {
    pasted: { key: `pasted ${name}`, lasts: 'tab', initial: undefined },
    answers: { key: `pasted answers ${name}`, lasts: 'tab', initial: NO_ANSWERS },
    view: { key: `pasted view ${name}`, lasts: 'tab', initial: FIRST_PAGE },
  };
}
