import { InputError } from '../errors';
import { ALGORITHMS, allowedMemos, isDepthFirst, MEMOS } from '../options';
import type { Algorithm, MemoName, SearchOptions } from '../options';
import type { SolveOptions } from '../puzzle/puzzle';
import { quote } from '../solver/wording';

/** What an option must be, in words and as a test. */
type Rule = readonly [expected: string, holds: (value: unknown) => boolean];
type Rules = Readonly<Partial<Record<string, Rule>>>;

const isCount = (value: unknown, least: number): boolean =>
  typeof value === 'number' && value >= least && Math.floor(value) === value;
const isCost = (value: unknown): boolean =>
  typeof value === 'number' && value >= 0 && value < Infinity;
const isFunction = (value: unknown): boolean => typeof value === 'function';
const member = (value: unknown, name: string): unknown =>
  Reflect.get(Object(value) as object, name);

const COUNT: Rule = ['a whole number, 0 or more', (value) => isCount(value, 0)];
const CALLBACK: Rule = ['a function', isFunction];

const LIMIT_RULES: Rules = {
  maxNodes: COUNT,
  maxDepth: COUNT,
  maxStates: ['a whole number, 1 or more', (value) => isCount(value, 1)],
  timeLimitMs: ['a number, 0 or more', (value) => typeof value === 'number' && value >= 0],
  signal: ['an AbortSignal', (value) => typeof member(value, 'aborted') === 'boolean'],
  onProgress: CALLBACK,
};

const SHARED_RULES: Rules = {
  ...LIMIT_RULES,
  memo: [
    `one of ${MEMOS.join(', ')}, or a function that makes a memo`,
    (value) => isFunction(value) || MEMOS.includes(value as MemoName),
  ],
  observer: CALLBACK,
};

const oneOf = (names: readonly unknown[]): Rule => [
  `one of ${names.join(', ')}`,
  (value) => names.includes(value),
];

const SOLUTION: Rule = [
  'a solution: { cost, moves }',
  (value) => isCost(member(value, 'cost')) && Array.isArray(member(value, 'moves')),
];

const SEARCH_RULES: Rules = { algorithm: oneOf(ALGORITHMS), ...SHARED_RULES, best: SOLUTION };

const SOLVE_RULES: Rules = { algorithm: oneOf(['auto', ...ALGORITHMS]), ...SHARED_RULES };

function checkAgainst(rules: Rules, options: unknown): void {
  if (typeof options !== 'object' || options === null) {
    throw new InputError(`options must be an object, not ${quote(options)}`);
  }
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined) continue;
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule) {
      const known = Object.keys(rules).join(', ');
      throw new InputError(`there is no option ${quote(name)} here; use one of ${known}`, name);
    }
    if (!rule[1](value))
      throw new InputError(`${name} must be ${rule[0]}, not ${quote(value)}`, name);
  }
}

export const checkLimits = (limits: unknown): void => checkAgainst(LIMIT_RULES, limits);

export const checkSearchOptions = (options: unknown): void => checkAgainst(SEARCH_RULES, options);

export const checkAnytimeOptions = (options: unknown): void =>
  checkAgainst({ ...LIMIT_RULES, best: SOLUTION, onSolution: CALLBACK }, options);

export function checkPair(algorithm: Algorithm, memo: SearchOptions['memo']): void {
  if (memo === undefined || isDepthFirst(algorithm)) return;
  if (typeof memo === 'string' && allowedMemos(algorithm).includes(memo)) return;
  throw new InputError(
    `${algorithm} does not go with ${typeof memo === 'string' ? `memo ${memo}` : 'your own memo'}: ` +
      'it keeps every node anyway; use memo exact or none, or one of dfs, iddfs and idastar',
    'memo',
  );
}

/** Throws an `InputError` unless a puzzle's solver can take these options. */
export function checkSolveOptions<M>(options: SolveOptions<M>): void {
  checkAgainst(SOLVE_RULES, options);
  const { algorithm = 'auto', memo } = options;
  if (algorithm !== 'auto') {
    checkPair(algorithm, memo);
  } else if (memo !== undefined) {
    throw new InputError(
      `algorithm auto takes no memo; drop the memo, or name one of ${ALGORITHMS.join(', ')}`,
      'memo',
    );
  }
}
