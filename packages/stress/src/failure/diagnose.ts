/**
 * Names a mistake by its answers. A *suspect* is a set of versions of one mistake. It stays a suspect
 * as long as each answer of the solution is that of some version in the set.
 */
import type { Mistake, MistakeVersion } from '@puzzles/engine';
import type { Caller } from '../caller';
import type { Plan } from '../cases/plan';
import type { Attempt, Call, Case } from '../contestant';
import type { Diagnosis } from '../result';
import { fitsJudge } from './comparable';

interface Suspect {
  mistake: Mistake;
  versions: readonly MistakeVersion[];
}

/** A case of the suite, and its place there. */
type Question = Case & { index: number };

/** Each version alone, and each family of versions together. */
function suspectsOf(mistake: Mistake): Suspect[] {
  const { versions } = mistake;
  const names = new Set(versions.flatMap(({ family }) => family ?? []));
  const families = [...names].map((name) => versions.filter(({ family }) => family === name));
  return [...versions.map((version) => [version]), ...families].map((some) => ({
    mistake,
    versions: some,
  }));
}

const isOneMistake = (suspects: readonly Suspect[]): boolean =>
  new Set(suspects.map(({ mistake }) => mistake)).size === 1;

/** What the suspect may answer. Undefined stands for an answer that is not known. */
function answersOf({ versions }: Suspect, { position, index }: Question): (number | undefined)[] {
  return versions.map((version) =>
    version.onSuite ? version.onSuite[index] : version.answer(position),
  );
}

function agrees(suspect: Suspect, question: Question, attempt: Attempt): boolean {
  // Slowness says nothing of the answer, but no known mistake crashes.
  if (attempt.kind !== 'answer') return attempt.kind === 'timeLimit';
  return answersOf(suspect, question).some((each) => each === undefined || each === attempt.value);
}

/** Whether some suspect gets the case wrong. Only such cases can tell two suspects apart. */
const isTelling = (suspects: readonly Suspect[], question: Question): boolean =>
  suspects.some((suspect) =>
    answersOf(suspect, question).some((each) => each !== undefined && each !== question.expected),
  );

/** The suspects that agree with the solution on the suite, or on as much of it as time allows. */
async function narrow(
  all: Suspect[],
  suite: readonly Case[],
  caller: Caller,
  budgetMs: number,
): Promise<Suspect[]> {
  const deadline = performance.now() + budgetMs;
  let suspects = all;

  /** Gives whether there was time. An answer that was seen before takes none. */
  async function ask(question: Question): Promise<boolean> {
    const known = caller.recall(question);
    if (!known && performance.now() > deadline) return false;
    const attempt = known ?? (await caller.call(question)).attempt;
    suspects = suspects.filter((suspect) => agrees(suspect, question, attempt));
    return true;
  }

  const others: Question[] = [];
  for (const [index, each] of suite.entries()) {
    const question = { ...each, index };
    if (!caller.recall(question) && !isTelling(suspects, question)) others.push(question);
    else if (!(await ask(question))) return isOneMistake(suspects) ? suspects : [];
  }
  // These can only show that the solution has some other fault.
  for (const question of others) if (suspects.length === 0 || !(await ask(question))) break;
  return suspects;
}

/** The one known mistake that gives the solution's answers on the suite and on `failure`. */
export async function diagnose(
  plan: Plan,
  caller: Caller,
  { position, attempt }: Call,
  budgetMs: number,
): Promise<Diagnosis | undefined> {
  const { puzzle } = plan;
  if (attempt.kind !== 'answer' || !fitsJudge(puzzle, position)) return undefined;
  const mistakes = (await puzzle.judge.loadMistakes?.()) ?? [];
  const left = await narrow(mistakes.flatMap(suspectsOf), await plan.suite(), caller, budgetMs);
  const culpritIn = ({ versions }: Suspect): MistakeVersion | undefined =>
    versions.find((version) => version.answer(position) === attempt.value);
  // One version that gives every answer is better evidence than several that give them together.
  for (const isAlone of [true, false]) {
    const matches = left.flatMap((suspect) => {
      const culprit = (suspect.versions.length === 1) === isAlone && culpritIn(suspect);
      return culprit ? { ...suspect, culprit } : [];
    });
    if (matches.length === 0) continue;
    if (!isOneMistake(matches)) return undefined;
    const [{ mistake, culprit }] = matches;
    const { name, description } = mistake;
    return { name, description, explanation: culprit.explain(position) };
  }
  return undefined;
}
