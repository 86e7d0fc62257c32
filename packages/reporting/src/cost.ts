import type { Puzzle } from '@puzzles/engine';

/** What a puzzle's answer counts: its moves, or the sum of their costs. */
export type Measure = 'moves' | 'cost';

export function measureOf<P>(puzzle: Pick<Puzzle<P>, 'hasCosts'>, position: P): Measure {
  return puzzle.hasCosts?.(position) ? 'cost' : 'moves';
}

/** What the steps cost together. */
export function costOf(steps: readonly { cost?: number }[]): number {
  return steps.reduce((sum, { cost = 1 }) => sum + cost, 0);
}

/** A sum of fractions without the error that adding them brings: 0.1 + 0.2 gives 0.3. */
export function roundCost(cost: number): number {
  return Number.isInteger(cost) ? cost : Number(cost.toPrecision(12));
}
