/** What can be checked about a problem before any of its functions is called. */
import { InputError } from '../errors';
import { quote } from '../solver/wording';
import { notSynchronous } from './bad-values';
import { startsOf, wrongShape } from './shared-names';

const OPTIONAL = ['key', 'cost', 'heuristic', 'undo'];
/** The functions that return a list, and so may be generators. */
const LISTING = ['moves', 'successors', 'predecessors'];

function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') {
    const hint = name === 'moves' ? '; give moves and apply, or successors' : '';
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

/** Throws unless `problem` is whole and has the `required` functions too. Returns its form. */
export function checkMembers(
  problem: unknown,
  required: readonly string[],
): 'moves' | 'successors' {
  const members = Object(problem) as Record<string, unknown>;
  const has = (name: string): boolean => members[name] !== undefined;
  // Beside `moves`, a member named `successors` is the user's own helper.
  const form = has('successors') && !has('moves') ? 'successors' : 'moves';
  const needed = form === 'moves' ? ['moves', 'apply'] : ['successors'];
  for (const name of [...needed, ...required, ...OPTIONAL.filter(has)])
    checkFunction(name, members[name]);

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

/** The problem's `goals`, which must be a list. Text is not one: it would be read letter by letter. */
export function checkGoals<S>(problem: { goals: Iterable<S> }): Iterable<S> {
  const goals: unknown = problem.goals;
  if (typeof goals === 'object' && goals !== null && Symbol.iterator in goals) return problem.goals;
  throw new InputError("the problem's goals must be a list of states, such as [goal]", 'goals');
}
