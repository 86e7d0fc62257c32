import type { Solution } from '@puzzles/engine';
import type { ZumaPosition } from '../input/position';
import { play, supplyOf, type ZumaMove } from '../rules';

/** The run that is best filled up next: the fewest balls short, then the most that it joins. */
function bestRun(
  { board, runLength }: ZumaPosition,
  supply: (color: string) => number,
): { move: ZumaMove; short: number } | undefined {
  let best: { move: ZumaMove; short: number; score: number } | undefined;
  for (let index = 0, end = 1; end <= board.length; end++) {
    if (board[end] === board[index]) continue;
    const short = runLength - (end - index);
    let joined = 0;
    if (index > 0 && board[index - 1] === board[end]) {
      for (let left = index - 1; board[left] === board[end]; left--) joined++;
      for (let right = end; board[right] === board[end]; right++) joined++;
    }
    const score = Math.min(joined, runLength) - short;
    if ((!best || score > best.score) && short <= supply(board[index])) {
      best = { move: { index, color: board[index] }, short, score };
    }
    index = end;
  }
  return best;
}

/** Fills up one run after another. With an unlimited hand this always clears the board. */
export function greedy(start: ZumaPosition): Solution<ZumaMove> | undefined {
  const moves: ZumaMove[] = [];
  const supplies = new Map<string, number>();
  const supply = (color: string): number => supplies.get(color) ?? 0;
  for (const color of new Set(start.board)) supplies.set(color, supplyOf(start, color));

  for (let position = start; position.board !== '';) {
    const run = bestRun(position, supply);
    if (!run) return undefined;
    supplies.set(run.move.color, supply(run.move.color) - run.short);
    for (let ball = 0; ball < run.short; ball++) {
      moves.push({ ...run.move });
      position = play(position, run.move).after;
    }
  }
  return { cost: moves.length, moves };
}
