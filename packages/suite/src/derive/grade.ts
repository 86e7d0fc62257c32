import { InputError, type AnyProblem, type Puzzle } from '@puzzles/engine';
import { definitionOf } from '@puzzles/engine/solver';
import { createAnatomy } from '../mistakes/anatomy';
import type { Candidate } from '../search/candidate';
import type { Account, Exploration } from '../search/explore';
import type { Meter } from '../study/meter';
import type { Part } from '../study/parts';
import { studyOf, type Study } from '../study/study';
import { measuresOf } from '../study/yardsticks';
import { createExposer } from './exposures';
import type { Specimen } from './specimens';
import { classOf, traitsOf } from './traits';

/** Any case may take this much work. A mutation may take this many times what its parent took. */
const LIGHT = 2000;
const GROWTH = 3;
/** The work of grading a case, apart from its searches. */
const GRADING = 300;
/** A few dear tries get nowhere, so a lead gets the less work, the more a try costs beyond this. */
const CHEAP = 1500;
/** After about this many tries without a new case, a lead has probably run dry. */
const PATIENCE = 10;
const MOST_HINTS = 8;

/** The problem of a case, or undefined if it refuses the case. */
function problemOf(puzzle: Puzzle, position: object): AnyProblem<unknown> | undefined {
  try {
    return definitionOf(puzzle)?.problem(position);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Values that a best solution passes through. Put into a list of obstacles, one forces a detour. */
function hintsOf({ graph, best: { nodes } }: Study, numbers: readonly Part[]): (number | string)[] {
  const hints: (number | string)[] = [];
  for (let place = 0; place < nodes.length; place += Math.ceil(nodes.length / MOST_HINTS)) {
    const state = graph.states[nodes[place]];
    if (typeof state === 'string') hints.push(state);
    for (const { read } of numbers) hints.push(Math.round(Number(read(state))) || 0);
  }
  return hints;
}

/** Gives a function that solves a case, and finds its goals and scores. Past `budget`, cases stop growing. */
export function createGrader(
  puzzle: Puzzle,
  meter: Meter,
  budget: number,
): Pick<Exploration<Specimen>, 'grade' | 'appeal'> {
  const anatomy = createAnatomy();
  const exposer = createExposer();
  const urgent = new Set<string>();
  let graded = 0;

  function grade(specimen: Specimen): Candidate<Specimen> | undefined {
    const { position, text, work: parentWork = Infinity } = specimen;
    // The share of the work that one case may take is large only while few have proved light enough.
    const share = Math.min(meter.work, budget) / Math.min(80, 8 + graded / 10);
    const most = Math.max(LIGHT, Math.min(share, GROWTH * parentWork));
    const problem = problemOf(puzzle, position);
    const study = problem && studyOf(position, problem, meter, most);
    if (!study) return undefined;
    graded++;
    meter.work += GRADING;
    anatomy.learn(study);
    const measures = measuresOf(puzzle.fields, position);
    const traits = traitsOf(study, puzzle.fields, measures, anatomy.numbers());
    const exposures = exposer.expose(study, anatomy.variations(), classOf(measures));
    const scores = { ...traits.scores, ...exposures.scores };
    for (const name of [...Object.keys(scores), ...exposures.goals]) urgent.add(name);
    return {
      value: {
        ...specimen,
        expected: study.answer,
        work: study.work,
        hints: hintsOf(study, anatomy.numbers()),
      },
      goals: [...traits.goals, ...exposures.goals],
      scores,
      cost: 1 + text.length / 100 + study.work / 10_000,
    };
  }

  function appeal({ name, price, misses }: Account): number {
    const urgency = exposer.isSettled(name) ? 0.02 : urgent.has(name) ? 1 : 0.1;
    return urgency / Math.sqrt(price + CHEAP) / (1 + (misses / PATIENCE) * (misses / PATIENCE));
  }
  return { grade, appeal };
}
