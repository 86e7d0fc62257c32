import { answerOf, type GenerateOptions, type Puzzle, type Result } from '@puzzles/engine';
import { caseKey, isAccepted } from '@puzzles/formats';
import type { Case } from '../contestant';
import type { Source } from '../result';
import { withDisguises } from './disguised';
import { generatedCases } from './generated';
import { localOracle, type Oracle } from './oracle';

/** A case that the user brings. */
export interface OwnCase {
  position: unknown;
  /** The answer that the user states. It counts only if the exact one cannot be proved in time. */
  expected?: number;
  /** Where the case stands, for the report: `cases.txt, line 3`, say. */
  label?: string;
}

/** Which cases to run. */
export type PlanOptions = { oracle?: Oracle } & (
  | {
      /**
       * What to ask of the generator. `strict` defaults to true, unless the rest asks for more than
       * the judge sends. Asking for a size, an answer, a trap or a knob leaves the suite out.
       */
      generate: GenerateOptions;
      /** How many cases, those of the suite included. Default: 1,000. */
      count?: number;
    }
  | { cases: readonly OwnCase[] }
);

export interface PlannedCase {
  position: unknown;
  /** Undefined if no answer is known. */
  expected: number | undefined;
  source: Source;
  label?: string;
  /** The answer that the user stated. */
  stated?: number;
}

/**
 * The cases of a run with their exact answers, each worked out when it is first needed and then
 * kept. Any number of solutions can be run on one plan, in turn or at once.
 */
export interface Plan {
  puzzle: Puzzle;
  /** Absent when the cases are the user's own. */
  seed?: number;
  /** What was asked of the generator, if it is used. */
  asked?: GenerateOptions;
  count: number;
  /** Whether a failure that the judge could send must shrink only to such cases. */
  strict: boolean;
  cases(): AsyncIterable<PlannedCase>;
  /** The puzzle's whole suite, whether or not `cases` holds it. */
  suite(): Promise<readonly Case[]>;
  /** How many cases of the suite the options leave out. */
  countLeftOut(): Promise<number>;
  solve(position: unknown): Promise<Result<unknown>>;
}

const DEFAULT_COUNT = 1000;
/** How long the exact solver may take on one case. */
const PROOF_MS = 10_000;
/** Later generated cases are not kept, so each solution gets different ones. */
const MOST_KEPT = 100_000;

/** Whether the options ask for a kind of case, which those of the suite need not be. */
function isParticular({ fields }: Puzzle, options: GenerateOptions): boolean {
  const { size, solvable, answer, trap, knobs = {} } = options;
  const isTurned = ([name, value]: [string, number | undefined]): boolean =>
    value !== undefined && value !== fields.find((field) => field.name === name)?.default;
  return (
    [size, solvable, answer, trap].some((value) => value !== undefined) ||
    Object.entries(knobs).some(isTurned)
  );
}

function cachedSolver(puzzle: Puzzle, oracle: Oracle): Plan['solve'] {
  const results = new Map<string, Promise<Result<unknown>>>();
  return (position) => {
    const key = caseKey(puzzle, position);
    const result = results.get(key) ?? oracle.solve(position, { timeLimitMs: PROOF_MS });
    if (results.size < MOST_KEPT) results.set(key, result);
    return result;
  };
}

type Choice = Omit<Plan, 'puzzle' | 'suite' | 'solve'>;

function chooseOwn(own: readonly OwnCase[], solve: Plan['solve']): Choice {
  return {
    count: own.length,
    strict: true,
    countLeftOut: () => Promise.resolve(0),
    async *cases() {
      for (const { position, expected: stated, label } of own) {
        const result = await solve(position);
        const expected = result.status === 'stopped' ? stated : answerOf(result);
        yield { position, expected, stated, label, source: 'own' };
      }
    },
  };
}

function chooseGenerated(
  { puzzle, suite }: Pick<Plan, 'puzzle' | 'suite'>,
  oracle: Oracle,
  asked: GenerateOptions,
  count: number,
): Choice {
  // A generator refuses bad options before it searches.
  const strict = asked.strict ?? isAccepted(() => puzzle.generate({ ...asked, strict: true }));
  const mostOfSuite = isParticular(puzzle, asked) ? 0 : count;
  const kept: Promise<IteratorResult<Omit<PlannedCase, 'source'>, void>>[] = [];
  let stream: ReturnType<typeof generatedCases> | undefined;
  return {
    seed: asked.seed,
    asked,
    count,
    strict,
    countLeftOut: async () => Math.max(0, (await suite()).length - mostOfSuite),
    async *cases() {
      const opening = (await suite()).slice(0, mostOfSuite);
      for (const { position, expected } of opening) yield { position, expected, source: 'suite' };
      const rest = count - opening.length;
      const drawn = generatedCases(puzzle, oracle, { ...asked, strict }, rest);
      stream ??= withDisguises(puzzle, opening, asked.seed, drawn);
      for (let index = 0; index < rest; index++) {
        const next = await (index < MOST_KEPT ? (kept[index] ??= stream.next()) : stream.next());
        if (!next.done) yield { ...next.value, source: 'generated' };
      }
    },
  };
}

/** Plans the puzzle's suite followed by generated cases, or else the user's own cases. */
export function createPlan(puzzle: Puzzle, options: PlanOptions): Plan {
  const { oracle = localOracle(puzzle) } = options;
  const solve = cachedSolver(puzzle, oracle);
  let loading: Promise<readonly Case[]> | undefined;
  const suite: Plan['suite'] = () =>
    (loading ??= puzzle.judge.loadSuite?.() ?? Promise.resolve([]));
  const choice =
    'cases' in options
      ? chooseOwn(options.cases, solve)
      : chooseGenerated(
          { puzzle, suite },
          oracle,
          options.generate,
          options.count ?? DEFAULT_COUNT,
        );
  return { puzzle, suite, solve, ...choice };
}
