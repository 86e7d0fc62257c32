import type { GenerateOptions, Mistake, Puzzle, Result } from '@puzzles/engine';
import { caseKey } from '@puzzles/formats';
import type { Case } from '../contestant';
import { selectDrawn } from './drawn';
import { localOracle, type Oracle } from './oracle';
import { proved, type OwnCase, type PlannedCase, type Selection, type Solve } from './planned';
import { createSuite, type SuiteOptions } from './suite';

export type { OwnCase, PlannedCase };

/** Which cases to run. */
export type PlanOptions = SuiteOptions & { oracle?: Oracle } & (
    | {
        /**
         * What to ask of the generator. `strict` defaults to true, unless the rest asks for more than
         * the judge sends. Asking for a size, an answer, a trap or a knob leaves the suite out.
         */
        generate: GenerateOptions;
        /**
         * How many cases, those of the suite included. Default: 1,000, or fewer if they take the exact
         * solver long, and then spare ones.
         */
        count?: number;
      }
    | { cases: readonly OwnCase[] }
  );

/**
 * The cases of a run with their exact answers, each worked out when it is first needed and then
 * kept. Any number of solutions can be run on one plan, in turn or at once.
 */
export interface Plan extends Selection {
  puzzle: Puzzle;
  /** The puzzle's whole suite, whether or not `cases` holds it. Deriving one takes a few seconds. */
  suite(): Promise<readonly Case[]>;
  /** The puzzle's own catalogue of mistakes, or else the one derived from its rules. */
  mistakes(): Promise<readonly Mistake[]>;
  solve: Solve;
}

/** How long the exact solver may take on one case. */
const PROOF_MS = 10_000;
const MOST_KEPT = 100_000;

function cachedSolver(puzzle: Puzzle, oracle: Oracle): Solve {
  const results = new Map<string, Promise<Result<unknown>>>();
  return async (position) => {
    const key = caseKey(puzzle, position);
    const result = results.get(key) ?? oracle.solve(position, { timeLimitMs: PROOF_MS });
    if (results.size < MOST_KEPT) results.set(key, result);
    return result;
  };
}

function selectOwn(own: readonly OwnCase[], solve: Solve): Selection {
  return {
    count: own.length,
    strict: true,
    isExhaustive: () => false,
    countLeftOut: () => Promise.resolve(0),
    async *cases() {
      for (const each of own) yield await proved(solve, each, 'own');
    },
  };
}

/** Plans the puzzle's suite followed by generated cases, or else the user's own cases. */
export function createPlan(puzzle: Puzzle, options: PlanOptions): Plan {
  const { oracle = localOracle(puzzle) } = options;
  const solve = cachedSolver(puzzle, oracle);
  const suite = createSuite(puzzle, oracle, solve, options);
  const selection =
    'cases' in options
      ? selectOwn(options.cases, solve)
      : selectDrawn({ puzzle, oracle, solve, suite }, options.generate, options.count);
  return { puzzle, suite: suite.cases, mistakes: suite.mistakes, solve, ...selection };
}
