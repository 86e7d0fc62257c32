/** The goals and scores of a case that no mistake is needed for: its edges, and its extremes. */
import type { Field, TypedField } from '@puzzles/engine';
import { typedField, type StateEdge } from '@puzzles/engine/solver';
import { when } from '../search/candidate';
import { somePath } from '../study/best-paths';
import { REVISIT } from '../study/meter';
import type { Part } from '../study/parts';
import { endOf, peakOf, readerOf, type Study } from '../study/study';
import { sumsOf, type Measures } from '../study/yardsticks';

/** Each answer below this is a goal. */
const SHORT = 6;
/**
 * Cases whose size has this many bits compete for records of their own. In a larger case a change seldom
 * matters and each try is dear, and a smaller one has no room for anything rare.
 */
const CLASSES = [5, 6, 7];

type Scores = Record<string, number>;

/** What speaks for a case, as in a `Candidate`. */
export interface Traits {
  goals: string[];
  scores: Scores;
}

const bitsOf = (number: number): number => Math.ceil(Math.abs(number)).toString(2).length;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** The cells of the grids, the pairs of items of other lists, and the digits of the numbers. */
const sizeOf = ({ numbers, lists }: Measures): number =>
  sum(lists.map(({ length, isGrid, cells }) => (isGrid ? cells.length : length * length))) +
  sum(numbers.map(([, number]) => bitsOf(number)));

export const classOf = (measures: Measures): string => `a size of ${bitsOf(sizeOf(measures))} bits`;

/** A corridor has a long answer for its size, and teaches nothing. */
const isSquarish = ({ length, width, isGrid }: Measures['lists'][number]): boolean =>
  !isGrid || 2 * Math.max(length, width) <= 3 * Math.min(length, width);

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

/** How far every best solution takes a number beyond both its start and its goal. */
function windowScores(study: Study, part: Part, measures: Measures): Scores {
  const scores: Scores = {};
  // A number that stays below this may be a place in a list, and no program puts a window on that.
  const places = 2 * sum(measures.lists.map(({ length, cells }) => length + cells.length));
  for (const sign of [1, -1]) {
    const heightOf = readerOf(study, part, sign);
    const [peak, end] = [peakOf(study, heightOf), endOf(study, heightOf)];
    if (peak <= Math.max(end, sign > 0 ? places : 0)) continue;
    const name = `${sign > 0 ? 'highest' : 'lowest'} ${part.name}`;
    scores[name] = peak;
    if (end > 0) scores[`${name}, over the ends`] = peak / end;
    // A window is often some sum of the case's numbers, and a margin.
    for (const [yardstick, value] of sign > 0 ? sumsOf(measures) : []) {
      if (peak > value) scores[`${name}, past ${yardstick}`] = peak - value;
    }
  }
  return scores;
}

/** How many steps of a number are taken back by an equal step the other way, as up is by down. */
function stepsUndone(path: readonly StateEdge[], heightOf: (node: number) => number): number {
  const open = new Map<number, number>();
  let undone = 0;
  for (const { from, to, cost } of path) {
    const step = heightOf(to) - heightOf(from);
    if (step === 0 || cost === 0) continue;
    const opposite = open.get(-step) ?? 0;
    if (opposite > 0) undone++;
    open.set(opposite > 0 ? -step : step, opposite > 0 ? opposite - 1 : (open.get(step) ?? 0) + 1);
  }
  return undone;
}

export function traitsOf(
  study: Study,
  fields: readonly Field[],
  measures: Measures,
  numbers: readonly Part[],
): Traits {
  const { answer, visited, solutions } = study;
  const outcome = answer < 0 ? 'unsolvable' : 'solvable';
  const size = bitsOf(sizeOf(measures));
  const sizeClass = classOf(measures);
  const goals = [
    answer < SHORT ? `answer ${answer}` : `an answer of ${bitsOf(answer)} bits`,
    `${outcome}, ${sizeClass}`,
    `${outcome} & ${bitsOf(visited)} bits of states`,
    ...when(answer > 1 && solutions === 1, `one solution & ${sizeClass}`),
    ...edgesOf(fields, measures).map((edge) => `${outcome}, ${edge}`),
  ];
  if (answer <= 0) return { goals, scores: {} };

  // With fewer best solutions, fewer changes are needed to spoil them all and lengthen the answer.
  const length = answer + 0.5 / Math.sqrt(Math.sqrt(Math.sqrt(solutions)));
  const scores: Scores = { answer: length };
  for (const part of numbers) Object.assign(scores, windowScores(study, part, measures));
  study.meter.work += 2 * REVISIT * numbers.length * study.best.steps.length;
  if (!CLASSES.includes(size) || !measures.lists.every(isSquarish)) return { goals, scores };

  const sides = sum(
    measures.lists.map(({ length, width, isGrid }) => length + (isGrid ? width : 0)),
  );
  const path = somePath(study.best);
  const winding = sum(numbers.map((part) => stepsUndone(path, readerOf(study, part))));
  const pace = length / (1 + sides);
  scores[`answer for its sides, ${sizeClass}`] = pace;
  if (winding > 0) scores[`winding, ${sizeClass}`] = winding + pace;
  return { goals, scores };
}
