/** Turns a plan into moves, and proves them by playing them under the plain rules. */
import type { Plan } from './plan';
import { readPlan } from './read-plan';
import type { Tree } from '../chart/tree';
import type { ZumaPosition } from '../../input/position';
import { play, type ZumaMove } from '../../rules';

/** A ball of the board or the hand, with its place among all the balls that the plan ever has. */
interface Ball {
  place: number;
  color: string;
}

interface Script {
  board: Ball[];
  /** Inserted before anything vanishes. */
  separators: Ball[];
  /** Inserted in this order afterwards. */
  sequence: Ball[];
}

function scriptOf(root: Plan | undefined, colors: string, runLength: number): Script {
  const board: Ball[] = [];
  const separators: Ball[] = [];
  let place = 0;

  /** Lays out the plan's balls from left to right, and returns the sequence that clears them. */
  function layOut(plan: Plan | undefined): Ball[] {
    if (!plan) return [];
    const color = colors[plan.color];
    const before = layOut(plan.before);
    const standIns: Ball[] = [];
    const gaps = plan.members.map(({ gap, fromHand, standIn }) => {
      const sequence = layOut(gap);
      standIns.push(...layOut(standIn));
      (standIn ? standIns : fromHand ? separators : board).push({ place: place++, color });
      return sequence;
    });
    const padding: Ball[] = [];
    while (gaps.length + padding.length < runLength) padding.push({ place: place++, color });
    // The gap that sets the group off closes last.
    const trigger = plan.members.findLastIndex(({ gap }, index) => gap && index < runLength);
    if (trigger >= 0) gaps.push(...gaps.splice(trigger, 1));
    return standIns.concat(before, layOut(plan.after), ...gaps, padding);
  }
  return { board, separators, sequence: layOut(root) };
}

/** The moves that carry out a plan that fits the hand, or nothing if they fail to clear the board. */
export function playPlan(start: ZumaPosition, tree: Tree, colors: string): ZumaMove[] | undefined {
  const { board, separators, sequence } = scriptOf(readPlan(tree), colors, start.runLength);
  const moves: ZumaMove[] = [];
  let position = start;

  function tryInsert(ball: Ball, mayVanish: boolean): boolean {
    const index = board.findLastIndex(({ place }) => place < ball.place) + 1;
    const { move, after, waves } = play(position, { index, color: ball.color });
    if (waves.length > 0 && !mayVanish) return false;
    moves.push(move);
    position = after;
    board.splice(index, 0, ball);
    for (const wave of waves) board.splice(wave.index, wave.length);
    return true;
  }

  // A separator that would complete a run waits for the others, which may break that run up.
  for (let waiting = separators; waiting.length > 0;) {
    const still = waiting.filter((ball) => !tryInsert(ball, false));
    if (still.length === waiting.length) return undefined;
    waiting = still;
  }
  for (const ball of sequence) if (board.length > 0) tryInsert(ball, true);
  return position.board === '' ? moves : undefined;
}
