/**
 * How a limit gets out of a solver's nested loops. The loops call `haltOn(budget.spend(work))`, and
 * the solver's entry wraps them in `untilHalted`, which turns the halt into a result.
 *
 * ```js
 * import { createBudget, haltOn, plural, untilHalted } from '@puzzles/engine/solver';
 *
 * const budget = createBudget({ maxNodes: 1000 });
 * function countForEver() {
 *   for (;;) haltOn(budget.expand(0, 0));
 * }
 * const report = (reason) => `${reason} after ${plural(budget.stats().expanded, 'node')}`;
 * console.log(untilHalted(countForEver, report)); // => maxNodes after 1000 nodes
 * ```
 */
import type { StopReason } from '../result';

// Each build of the engine has its own class, so `instanceof` goes by a shared brand.
const BRAND = /* @__PURE__ */ Symbol.for('@puzzles/engine.halt');

/** Thrown when a limit is reached. It must never reach the solver's caller. */
export class Halt extends Error {
  override readonly name: string = 'Halt';

  constructor(readonly reason: StopReason) {
    super(reason);
    Object.defineProperty(this, BRAND, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== Halt) return super[Symbol.hasInstance](value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** Halts if a budget has given a reason to stop. */
export function haltOn(reason: StopReason | undefined): void {
  if (reason) throw new Halt(reason);
}

/** What `work` returns or, if it halts, what `onHalt` makes of the reason. */
export function untilHalted<T>(work: () => T, onHalt: (reason: StopReason) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Halt) return onHalt(error.reason);
    throw error;
  }
}
