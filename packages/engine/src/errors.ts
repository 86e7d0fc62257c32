import type { Stats, Stopped } from './result';

// The ESM and CommonJS builds each have their own classes, so `instanceof` goes by a shared brand.
const KIND = /* @__PURE__ */ Symbol.for('@puzzles/engine.error');

function isKind(value: unknown, kind: string): boolean {
  return typeof value === 'object' && value !== null && Reflect.get(value, KIND) === kind;
}

/** A case, a move, a problem or an option is not valid. The message says where and why. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  /** The field or option at fault, where there is just one. */
  readonly field: string | undefined;

  constructor(message: string, field?: string) {
    super(message);
    this.field = field;
    Object.defineProperty(this, KIND, { value: 'input' });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === InputError ? isKind(value, 'input') : super[Symbol.hasInstance](value);
  }
}

/** A limit stopped a search whose caller can take only a proved answer. */
export class LimitError extends Error {
  override readonly name: string = 'LimitError';
  /** What was known when the search stopped. */
  readonly result: Stopped<unknown> & { stats: Stats };

  constructor(result: Stopped<unknown> & { stats: Stats }) {
    super(
      `the search stopped (${result.reason}) before it had a proof; ` +
        `a solution costs at least ${result.lowerBound}`,
    );
    this.result = result;
    Object.defineProperty(this, KIND, { value: 'limit' });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === LimitError ? isKind(value, 'limit') : super[Symbol.hasInstance](value);
  }
}
