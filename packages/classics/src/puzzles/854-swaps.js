/** @import { TypedDefinition } from '@puzzles/engine' */

/** @type {(word: string) => string} */
const sorted = (word) => word.split('').sort().join('');

/** @type {(word: string, test: (place: number) => boolean) => number[]} */
const placesOf = (word, test) =>
  word
    .split('')
    .map((_, place) => place)
    .filter(test);

/** @type {TypedDefinition<{ s1: string, s2: string }, string, number[]>} */
export default {
  name: '854',
  title: 'K-Similar Strings',
  summary:
    'Turn s1 into s2 with the fewest swaps of two letters. A move names their places, from 0.',
  fields: [
    { name: 's1', aliases: ['A'], type: 'string', length: [1, 20], alphabet: 'abcdef' },
    { name: 's2', aliases: ['B'], type: 'string', length: [1, 20], alphabet: 'abcdef' },
  ],
  valid: ({ s1, s2 }) => sorted(s1) === sorted(s2),
  judge: { name: 'LeetCode 854', functionName: 'kSimilarity' },
  examples: [
    {
      name: 'Which b?',
      description: 'One choice of letter mends two places at once.',
      fields: { s1: 'abbcde', s2: 'bcadeb' },
    },
  ],
  // A place is the letter that it has and the one that it needs, and places come in cycles.
  randomCase(random, size) {
    const letters = 'abcdef'.slice(0, random.pick([2, 3, 4, 5, 6, 6, 6, 6]));
    const length = random.integer(Math.min(size >> 1, 20) || 1, Math.min(size, 20));
    // A swap that mends two places is an easy choice, so half the cases offer none at first.
    const isHard = letters.length > 3 && length > 2 && random.integer(0, 1) === 0;
    /** @type {string[]} */
    const places = [];
    for (let tries = 0; places.length < length && tries < 40; tries++) {
      const left = letters.split('');
      const count = isHard ? 3 : random.integer(1, Math.min(left.length, length - places.length));
      const cycle = Array.from(
        { length: count },
        () => left.splice(random.integer(0, left.length - 1), 1)[0],
      );
      const added = cycle.map((letter, at) => letter + cycle[(at + 1) % count]);
      if (places.length + count > length) break;
      if (isHard && added.some(([has, needs]) => places.includes(needs + has))) continue;
      for (const place of added) places.splice(random.integer(0, places.length), 0, place);
    }
    const [s1, s2] = [0, 1].map((side) => places.map((place) => place[side]).join(''));
    return { s1, s2 };
  },
  problem: ({ s1, s2 }) => ({
    start: s1,
    // Mending the first wrong place, from another wrong place, loses nothing: see docs/classics.md.
    moves(word) {
      const wrong = placesOf(word, (place) => word[place] !== s2[place]);
      return wrong
        .filter((place) => word[place] === s2[wrong[0]])
        .map((place) => [wrong[0], place]);
    },
    apply: (word, [a, b]) => word.split('').with(a, word[b]).with(b, word[a]).join(''),
    isGoal: (word) => word === s2,
    // A swap mends two places, at best.
    heuristic: (word) => Math.ceil(placesOf(word, (place) => word[place] !== s2[place]).length / 2),
  }),
  allMoves: (word) =>
    word
      .split('')
      .flatMap((letter, a) =>
        placesOf(word, (b) => b > a && word[b] !== letter).map((b) => [a, b]),
      ),
  drawState: (word, { s2 }) => [word.split(''), s2.split('')],
};
