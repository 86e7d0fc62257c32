import type { Budget, StopReason } from '@puzzles/engine';

/** Carries a limit out of the bound's computation. It never leaves the package. */
export class Halt extends Error {
  constructor(readonly reason: StopReason) {
    super(reason);
  }
}

export function haltOn(reason: StopReason | undefined): void {
  if (reason) throw new Halt(reason);
}

/** The part of a budget that the bound accounts to. */
export type Account = Pick<Budget, 'spend' | 'expand'>;
