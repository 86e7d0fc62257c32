/**
 * Names a mistake by its answers. A *suspect* is a set of versions of one mistake. It stays a suspect
 * as long as each answer of the solution is that of some version in the set.
 */
import type { Mistake, MistakeVersion } from '@puzzles/engine';
import type { Plan } from '../cases/plan';
import { weightOf } from '../cases/size';
import type { Attempt, Call, Case } from '../contestant';
import type { Diagnosis, Failure, Unnamed } from '../result';
import { fitsJudge } from './comparable';
import type { Inquiry } from './inquiry';

interface Suspect {
  mistake: Mistake;
  versions: readonly MistakeVersion[];
  /** How many of the solution's wrong answers to the suite it gives too. */
  evidence: number;
}

/** Two unrelated faults may well give the same wrong answer to one extreme case. */
const LEAST_EVIDENCE = 2;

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
    evidence: 0,
  }));
}

const isOneMistake = (suspects: readonly Suspect[]): boolean =>
  new Set(suspects.map(({ mistake }) => mistake)).size === 1;

/** Whether some version's answer passes `test`. Undefined stands for an answer that is not known. */
function mayAnswer(
  { versions }: Suspect,
  { position, index }: Question,
  test: (answer: number | undefined) => boolean,
): boolean {
  return versions.some((version) =>
    test(version.onSuite ? version.onSuite[index] : version.answer(position)),
  );
}

const isWrong = ({ expected }: Question, attempt: Attempt): boolean =>
  attempt.kind === 'answer' && attempt.value !== expected;

function agrees(suspect: Suspect, question: Question, attempt: Attempt): boolean {
  // Slowness says nothing of the answer, but no known mistake crashes.
  if (attempt.kind !== 'answer') return attempt.kind === 'timeLimit';
  return mayAnswer(suspect, question, (each) => each === undefined || each === attempt.value);
}

/** Whether some suspect gets the case wrong. Only such cases can tell two suspects apart. */
const isTelling = (suspects: readonly Suspect[], question: Question): boolean =>
  suspects.some((suspect) =>
    mayAnswer(suspect, question, (each) => each !== undefined && each !== question.expected),
  );

/** The suspects that are left, and whether there was time for every case that tells them apart. */
export interface Lineup {
  suspects: Suspect[];
  isComplete: boolean;
}

/** Asks the suite's cases, the lightest first, and drops each suspect that would answer otherwise. */
async function narrow(plan: Plan, inquiry: Inquiry, all: Suspect[]): Promise<Lineup> {
  const questions = (await plan.suite())
    .map((each, index) => ({ ...each, index, weight: weightOf(plan.puzzle, each.position) }))
    .sort((a, b) => a.weight - b.weight);
  let suspects = all;

  function hear(question: Question, attempt: Attempt): void {
    suspects = suspects.filter((suspect) => agrees(suspect, question, attempt));
    if (attempt.kind !== 'answer' || attempt.value === question.expected) return;
    for (const suspect of suspects) {
      if (mayAnswer(suspect, question, (each) => each === attempt.value)) suspect.evidence++;
    }
  }

  const unasked: Question[] = [];
  const wrong: [Question, Attempt][] = [];
  const rest: [Question, Attempt][] = [];
  for (const question of questions) {
    const attempt = inquiry.recall(question);
    if (attempt) (isWrong(question, attempt) ? wrong : rest).push([question, attempt]);
    else unasked.push(question);
  }
  if (wrong.length + unasked.length === 0) return { suspects: [], isComplete: true };
  // A suspect's answer may take a search. One wrong answer clears most of them, and a right one few.
  for (const [question, attempt] of [...wrong, ...rest]) hear(question, attempt);
  const others: Question[] = [];
  for (const question of unasked) {
    if (!isTelling(suspects, question)) {
      others.push(question);
      continue;
    }
    const call = await inquiry.ask(question);
    if (!call) return { suspects, isComplete: false };
    hear(question, call.attempt);
  }
  // These can only show that the solution has some other fault.
  for (const question of others) {
    const call = suspects.length > 0 && (await inquiry.ask(question));
    if (!call) break;
    hear(question, call.attempt);
  }
  return { suspects, isComplete: true };
}

/** The known mistakes that agree with the solution on the suite. Undefined if none could apply. */
export async function suspectsFor(
  plan: Plan,
  inquiry: Inquiry,
  { position, attempt }: Call,
): Promise<Lineup | undefined> {
  if (attempt.kind !== 'answer' || !fitsJudge(plan.puzzle, position)) return undefined;
  const mistakes = await plan.mistakes();
  return mistakes.length > 0 ? narrow(plan, inquiry, mistakes.flatMap(suspectsOf)) : undefined;
}

/** The one suspect with enough evidence that also gives the answer of `failure`, or why there is none. */
export function nameOf({ suspects, isComplete }: Lineup, failure: Failure): Diagnosis | Unnamed {
  const { position, attempt, moves = [] } = failure;
  const value = attempt.kind === 'answer' ? attempt.value : '';
  const doubt = isComplete ? 'unsure' : 'late';
  const culpritIn = ({ versions }: Suspect): MistakeVersion | undefined =>
    versions.find((version) => version.answer(position) === value);
  const likely = suspects.filter(({ evidence }) => evidence >= LEAST_EVIDENCE);
  if (likely.length === 0)
    return suspects.some(({ evidence }) => evidence > 0) || !isComplete ? doubt : 'noMatch';
  // One version that gives every answer is better evidence than several that give them together.
  for (const isAlone of [true, false]) {
    const matches = likely.flatMap((suspect) => {
      const culprit = (suspect.versions.length === 1) === isAlone && culpritIn(suspect);
      return culprit ? { ...suspect, culprit } : [];
    });
    if (matches.length === 0) continue;
    if (!isOneMistake(matches)) return doubt;
    const [{ mistake, culprit }] = matches;
    const { name, description } = mistake;
    return { name, description, explanation: culprit.explain(position, moves) };
  }
  return 'noMatch';
}
