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
  sequence: readonly Ball[];
}

const NO_BALLS: readonly Ball[] = [];

/** Most sequences are empty, and then nothing need be copied. */
const joined = (first: readonly Ball[], second: readonly Ball[]): readonly Ball[] =>
  first.length === 0 ? second : second.length === 0 ? first : first.concat(second);

function scriptOf(root: Plan | undefined, colors: string, runLength: number): Script {
  const board: Ball[] = [];
  const separators: Ball[] = [];
  let place = 0;

  /** Lays out the plan's balls from left to right, and returns the sequence that clears them. */
  function layOut(plan: Plan | undefined): readonly Ball[] {
    if (!plan) return NO_BALLS;
    const color = colors[plan.color];
    const before = layOut(plan.before);
    let standIns = NO_BALLS;
    // The gap that sets the group off closes last.
    const trigger = plan.members.findLastIndex(({ gap }, index) => gap && index < runLength);
    let gaps = NO_BALLS;
    let last = NO_BALLS;
    for (let index = 0; index < plan.members.length; index++) {
      const { gap, fromHand, standIn } = plan.members[index];
      if (index === trigger) last = layOut(gap);
      else gaps = joined(gaps, layOut(gap));
      if (standIn) standIns = [...standIns, ...layOut(standIn), { place: place++, color }];
      else (fromHand ? separators : board).push({ place: place++, color });
    }
    for (let size = plan.members.length; size < runLength; size++) {
      last = joined(last, [{ place: place++, color }]);
    }
    const outside = joined(joined(standIns, before), layOut(plan.after));
    return joined(joined(outside, gaps), last);
  }
  return { board, separators, sequence: layOut(root) };
}

/** The moves that carry out a plan that fits the hand, or nothing if they fail to clear the board. */
export function playPlan(start: ZumaPosition, tree: Tree, colors: string): ZumaMove[] | undefined {
  const { board, separators, sequence } = scriptOf(readPlan(tree), colors, start.runLength);
  const moves: ZumaMove[] = [];
  let position = start;

  function tryInsert(ball: Ball, mayVanish: boolean): boolean {
    let index = board.length;
    while (index > 0 && board[index - 1].place > ball.place) index--;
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
