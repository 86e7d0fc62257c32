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

export function mutatedTape(random: Random, { size, choices }: Tape): Tape {
  const changed = [...choices];
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) {
    const choice = random.integer(0, 7) > 0 ? anyChoice(random) : random.pick([0, 1 - 1 / WORD]);
    changed[random.integer(0, Math.max(0, changed.length - 1))] = choice;
  }
  return { size, choices: changed };
}
