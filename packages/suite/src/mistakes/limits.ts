/**
 * Searches that are cut short, and slips in the answer. No case needs to be searched for one of these:
 * the records of the longest answer and of the widest range expose any limit that can be exposed.
 */
import type { Field } from '@puzzles/engine';
import type { Part } from '../study/parts';
import { endOf, peakOf, readerOf, type Study } from '../study/study';
import { measuresOf, yardsticksOf } from '../study/yardsticks';
import { restricted, type Variation } from './variation';

/** A limit that a program may have, and what to call it. */
type Limit = readonly [name: string, of: (study: Study) => number];

const ROUND = [100, 200, 500, 1000, 2000, 3000, 4000, 5000, 10_000, 20_000, 100_000];

const fixed = (values: readonly number[]): Limit[] =>
  [...new Set(values)].map((value) => [String(value), () => value]);

const tooShallow = ([name, limitOf]: Limit): Variation => ({
  mistake: 'too-shallow',
  explanation: `The answer is more than ${name}, and the search stops at about that depth.`,
  answer: (study) => (study.answer > limitOf(study) ? -1 : study.answer),
});

function windowed(part: Part, sign: number, [name, limitOf]: Limit): Variation {
  const side = sign > 0 ? 'above' : 'below';
  return restricted(
    'small-window',
    `Every best solution takes ${part.name} ${side} ${name}.`,
    (study) => {
      const heightOf = readerOf(study, part, sign);
      const limit = study.answer > 0 ? sign * limitOf(study) : Infinity;
      return { allows: ({ to }) => heightOf(to) <= limit };
    },
  );
}

/** Windows for a number that some solution takes beyond both its start and its goal. */
function windowsOf(part: Part, studies: readonly Study[], relative: Limit[]): Variation[] {
  return [1, -1].flatMap((sign) => {
    const heights = studies.map((study) => {
      const heightOf = readerOf(study, part, sign);
      return { peak: peakOf(study, heightOf), end: endOf(study, heightOf) };
    });
    if (heights.every(({ peak, end }) => peak <= end)) return [];
    const ends: Limit = [
      'both the start and the goal',
      (study) => sign * endOf(study, readerOf(study, part, sign)),
    ];
    const peaks = heights.map(({ peak }) => sign * peak + 0);
    const limits = sign > 0 ? [...relative, ...fixed([...ROUND, ...peaks])] : fixed([0, ...peaks]);
    return [ends, ...limits].map((limit) => windowed(part, sign, limit));
  });
}

const SLIPS: readonly Variation[] = [
  {
    mistake: 'off-by-one',
    explanation: 'The start is no move, and must not be counted.',
    answer: ({ answer }) => (answer < 0 ? -1 : answer + 1),
  },
  {
    mistake: 'no-minus-one',
    explanation: 'No goal can be reached.',
    answer: ({ answer }) => Math.max(0, answer),
  },
];

/** Each limit that follows from the case, and each fixed one that `studies` can tell from the next. */
export function limitVariations(
  fields: readonly Field[],
  numbers: readonly Part[],
  studies: readonly Study[],
): Variation[] {
  const solved = studies.filter(({ answer }) => answer > 0);
  const yardsticks = ({ position }: Study): Map<string, number> =>
    yardsticksOf(measuresOf(fields, position));
  const names = new Set(solved.flatMap((study) => [...yardsticks(study).keys()]));
  const relative = [...names].map((name): Limit => [
    name,
    (study) => yardsticks(study).get(name) ?? Infinity,
  ]);
  return [
    ...[...relative, ...fixed(solved.map(({ answer }) => answer))].map(tooShallow),
    ...numbers.flatMap((part) => windowsOf(part, solved, relative)),
    ...SLIPS,
  ];
}
