/** What can be checked about a problem before any of its functions is called. */
import { InputError } from '../errors';
import { quote } from '../solver/wording';
import { notSynchronous } from './bad-values';
import { startsOf, wrongShape } from './shared-names';

const OPTIONAL = ['key', 'cost', 'heuristic', 'undo'];
/** The functions that return a list, and so may be generators. */
const LISTING = ['moves', 'successors', 'predecessors'];

function checkFunction(name: string, value: unknown, hint = ''): void {
  if (typeof value !== 'function') {
    throw new InputError(
      `the problem's ${name} must be a function, not ${quote(value)}${hint}`,
      name,
    );
  }
  const kind: unknown = Reflect.get(value, Symbol.toStringTag);
  if (kind === 'AsyncFunction' || kind === 'AsyncGeneratorFunction') throw notSynchronous(name);
  if (kind === 'GeneratorFunction' && !LISTING.includes(name)) {
    throw new InputError(`the problem's ${name}() is a generator; make it return one value`, name);
  }
}

/** Throws unless the `required` members are functions, and so is each `optional` one that is there. */
export function checkFunctions(
  problem: unknown,
  required: readonly string[],
  optional: readonly string[],
): void {
  const members = Object(problem) as Record<string, unknown>;
  for (const name of [...required, ...optional.filter((name) => members[name] !== undefined)])
    checkFunction(name, members[name]);
}

/** Throws unless `problem` is whole and has the `required` functions too. Returns its form. */
export function checkMembers(
  problem: unknown,
  required: readonly string[],
): 'moves' | 'successors' {
  const members = Object(problem) as Record<string, unknown>;
  const has = (name: string): boolean => members[name] !== undefined;
  // Beside `moves`, a member named `successors` is the user's own helper.
  const form = has('successors') && !has('moves') ? 'successors' : 'moves';
  const needed = form === 'moves' ? ['apply'] : ['successors'];
  if (form === 'moves')
    checkFunction('moves', members.moves, '; give moves and apply, or successors');
  checkFunctions(members, [...needed, ...required], OPTIONAL);

  const extra = form === 'successors' ? ['apply', 'cost', 'undo'].find(has) : undefined;
  if (extra) {
    throw new InputError(
      `successors() gives each next state and its cost, so the problem cannot have ${extra}() too`,
      extra,
    );
  }
  if (!has('start') && has('starts') && !startsOf(members)) throw wrongShape(members, 'starts');
  return form;
}

/** Text is no list here: it would be read letter by letter. */
export const isList = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

/** The problem's `goals`, which must be a list. */
export function checkGoals<S>(problem: { goals: Iterable<S> }): Iterable<S> {
  if (isList(problem.goals)) return problem.goals;
  throw new InputError("the problem's goals must be a list of states, such as [goal]", 'goals');
}
