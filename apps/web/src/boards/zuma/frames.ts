import type { ZumaStep } from '@puzzles/core-zuma';

/** A ball on the board. Its `id` stays with it, so that it can be seen to slide. */
export interface Marble {
  id: number;
  color: string;
  state?: 'landing' | 'popping';
}

/** One picture of a move, and how long it stays. */
export interface Frame {
  marbles: readonly Marble[];
  ms: number;
}

const LAND_MS = 260;
const POP_MS = 320;
const CLOSE_MS = 260;

export function marblesOf(board: string): Marble[] {
  return Array.from(board, (color, id) => ({ id, color }));
}

/** The ball lands; then each wave pops and the row closes up. The last frame is the result. */
function framesOf(before: readonly Marble[], step: ZumaStep, id: number): Frame[] {
  const { index, color } = step.move;
  let row = before.toSpliced(index, 0, { id, color });
  const frames: Frame[] = [
    { marbles: row.with(index, { id, color, state: 'landing' }), ms: LAND_MS },
  ];
  for (const wave of step.waves) {
    const pops = (at: number): boolean => at >= wave.index && at < wave.index + wave.length;
    const popping = row.map((each, at): Marble =>
      pops(at) ? { ...each, state: 'popping' } : each,
    );
    row = row.toSpliced(wave.index, wave.length);
    frames.push({ marbles: popping, ms: POP_MS }, { marbles: row, ms: CLOSE_MS });
  }
  return [...frames, { marbles: row, ms: 0 }];
}

/** The frames of the last of `steps`, or the one frame of the start. */
export function framesAfter(board: string, steps: readonly ZumaStep[]): Frame[] {
  return steps.reduce<Frame[]>(
    (frames, step, index) =>
      framesOf(frames[frames.length - 1].marbles, step, board.length + index),
    [{ marbles: marblesOf(board), ms: 0 }],
  );
}

export function stepMs({ waves }: ZumaStep): number {
  return LAND_MS + waves.length * (POP_MS + CLOSE_MS);
}
