import type { CubeRollPosition } from '../rules';

/** A case that TopCoder could send, so every cell fits a number. */
export interface Game {
  start: number;
  goal: number;
  holes: readonly number[];
}

export const gameOf = ({ start, goal, holes }: CubeRollPosition): Game => ({
  start: Number(start),
  goal: Number(goal),
  holes: holes.map(Number),
});

export const distanceOf = ({ start, goal }: Game): number => Math.abs(goal - start);

/** The lowest and the highest cell that the cube may touch. Either is infinite on an open side. */
export type Range = readonly [low: number, high: number];

/** The cells between the holes nearest to the start. */
export function freeRange({ start, holes }: Game): Range {
  let [low, high] = [-Infinity, Infinity];
  for (const hole of holes) {
    if (hole < start) low = Math.max(low, hole + 1);
    else high = Math.min(high, hole - 1);
  }
  return [low, high];
}

export const isWithin = (cell: number, [low, high]: Range): boolean => low <= cell && cell <= high;

/** Whether one side has no hole. */
export const isOpen = (game: Game): boolean => !freeRange(game).every(Number.isFinite);
