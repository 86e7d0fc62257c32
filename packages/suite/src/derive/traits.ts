/** The goals and scores of a case that no mistake is needed for: its edges, and its extremes. */
import type { Field, TypedField } from '@puzzles/engine';
import { typedField } from '@puzzles/engine/solver';
import { extremes, when, type Candidate } from '../search/candidate';
import { leastOver } from '../study/best-paths';
import { REVISIT } from '../study/meter';
import type { Part } from '../study/parts';
import { endOf, peakOf, readerOf, type Study } from '../study/study';
import { sumsOf, type Measures } from '../study/yardsticks';

/** Each answer below this is a goal. */
const SHORT = 6;
/** Classes are narrow up to sizes of this many bits, where the search can get somewhere. */
const FINE_BITS = 8;

const bitsOf = (number: number): number => Math.ceil(Math.abs(number)).toString(2).length;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/**
 * Cases of about one size and shape form a *class*, and compete only with each other. Otherwise every
 * record would go to a large case, where a change seldom matters and each try is dear.
 */
function classOf({ numbers, lists }: Measures): string {
  const sizes = lists.map(({ length, isGrid, cells }) => (isGrid ? cells.length : length * length));
  const size = sum([...sizes, ...numbers.map(([, number]) => bitsOf(number))]);
  const isNarrow = lists.some(
    ({ length, width, isGrid }) => isGrid && Math.max(length, width) > 2 * Math.min(length, width),
  );
  if (isNarrow) return `narrow ${bitsOf(size) >> 1}`;
  return `size ${bitsOf(size) <= FINE_BITS ? bitsOf(size) : FINE_BITS + (bitsOf(size) >> 2)}`;
}

/** Which of its limits a case touches, and how its numbers compare. */
function edgesOf(fields: readonly Field[], { numbers, lists }: Measures): string[] {
  const edges: string[] = [];
  const limitsFor = (name: string): Partial<TypedField> =>
    typedField(fields.find((field) => field.name === name) ?? { name }) ?? {};
  function noteEnds(what: string, span: readonly number[] = [], values: readonly unknown[]): void {
    for (const end of span) if (values.includes(end)) edges.push(`${what} ${end}`);
  }
  for (const [index, [name, value]] of numbers.entries()) {
    noteEnds(`${name} is`, limitsFor(name).range, [value]);
    for (const [other, more] of numbers.slice(0, index))
      edges.push(`${other} ${'<=>'[Math.sign(more - value) + 1]} ${name}`);
  }
  for (const { name, length, width, cells } of lists) {
    const limits = limitsFor(name);
    noteEnds(`${name} has length`, limits.length, [length]);
    noteEnds(`${name} has width`, limits.innerLength, [width]);
    noteEnds(`${name} holds`, limits.range, cells);
  }
  return edges;
}

/** How far every best solution takes a number beyond its start and goal, and how far back and forth. */
function rangeScores(
  study: Study,
  part: Part,
  measures: Measures,
  sizeClass: string,
): Record<string, number> {
  const scores: Record<string, number> = {};
  const climbs = [1, -1].map((sign) => {
    const heightOf = readerOf(study, part, sign);
    const [peak, end] = [peakOf(study, heightOf), endOf(study, heightOf)];
    const name = `${sign > 0 ? 'highest' : 'lowest'} ${part.name}`;
    if (peak > end) {
      scores[name] = peak;
      scores[`${name}, past the ends`] = peak - end;
      if (end > 0) scores[`${name}, over the ends`] = peak / end;
      // A window is often some sum of the case's numbers, and a margin.
      for (const [yardstick, value] of sign > 0 ? sumsOf(measures) : []) {
        if (peak > value) scores[`${name}, past ${yardstick}`] = peak - value;
      }
    }
    return leastOver(
      study.best,
      () => 0,
      (climb, { from, to }) => climb + Math.max(0, heightOf(to) - heightOf(from)),
    );
  });
  study.meter.work += 4 * REVISIT * study.best.steps.length;
  if (Math.min(...climbs) > 0)
    scores[`back and forth in ${part.name}: ${sizeClass}`] = Math.min(...climbs);
  return scores;
}

export function traitsOf(
  study: Study,
  fields: readonly Field[],
  measures: Measures,
  numbers: readonly Part[],
): Required<Pick<Candidate<unknown>, 'goals' | 'scores'>> {
  const { answer, visited, solutions } = study;
  const outcome = answer < 0 ? 'unsolvable' : 'solvable';
  const sizeClass = classOf(measures);
  const goals = [
    answer < SHORT ? `answer ${answer}` : `an answer of ${bitsOf(answer)} bits`,
    `${outcome}, ${sizeClass}`,
    `${outcome} & ${bitsOf(visited)} bits of states`,
    ...when(answer > 1 && solutions === 1, `one solution & ${sizeClass}`),
    ...edgesOf(fields, measures).map((edge) => `${outcome}, ${edge}`),
  ];
  if (answer <= 0) return { goals, scores: {} };
  const sides =
    1 + sum(measures.lists.map(({ length, width, isGrid }) => length + (isGrid ? width : 0)));
  // With fewer best solutions, fewer changes are needed to spoil them all and lengthen the answer.
  const length = answer + 0.5 / Math.sqrt(Math.sqrt(Math.sqrt(solutions)));
  const scores = { answer, ...extremes([sizeClass], { 'answer for its sides': length / sides }) };
  for (const part of numbers) Object.assign(scores, rangeScores(study, part, measures, sizeClass));
  return { goals, scores };
}
