/**
 * A *tape* holds the random choices that `randomCase` made. Playing it back with a few changed gives a
 * case near the first that still keeps to the puzzle's rules, however strict they are.
 */
import type { Random } from '@puzzles/engine';

export interface Tape {
  size: number;
  /** Each is a place in the range that was asked for, from 0 up to 1. */
  choices: number[];
}

const WORD = 2 ** 32;
const STYLE = 6;

const anyChoice = (random: Random): number => random.integer(0, WORD - 1) / WORD;

/** Plays the tape, and records fresh choices on it once it has run out. */
export function playerOf({ choices }: Tape, random: Random): Random {
  let played = 0;
  function integer(min: number, max: number): number {
    if (played === choices.length) choices.push(anyChoice(random));
    return min + Math.floor(choices[played++] * (max - min + 1));
  }
  return { integer, pick: (items) => items[integer(0, items.length - 1)] };
}

/**
 * The first few choices usually set the style of the whole case, such as its size and density. So they
 * are changed more often than the rest, and sometimes they alone are kept.
 */
export function mutatedTape(random: Random, { size, choices }: Tape): Tape {
  const last = Math.max(0, choices.length - 1);
  if (random.integer(0, 4) === 0)
    return { size, choices: choices.slice(0, random.integer(1, STYLE)) };
  const changed = [...choices];
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) {
    const at = random.integer(0, random.pick([last, last, Math.min(last, STYLE)]));
    changed[at] = random.integer(0, 3) > 0 ? anyChoice(random) : random.pick([0, 1 - 1 / WORD]);
  }
  return { size, choices: changed };
}
