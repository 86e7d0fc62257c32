import './miniature.css';
import type { CubeRollPosition } from '@puzzles/core-cuberoll';
import type { ReactNode } from 'react';
import type { MiniatureProps } from '../../lab/lab-view';
import { extentOf } from './extent';
import { inFull } from './numerals';

const WIDTH = 150;
const MARGIN = 12;
const GROUND = 26;
const CLEARANCE = 13;

/** The line with the cube, the goal, and the holes that are near. */
export function Miniature({ position, among }: MiniatureProps<CubeRollPosition>): ReactNode {
  const { first, last } = extentOf(among);
  const room = (last - first) / 6n + 1n;
  const [left, right] = [first - room, last + room];
  const xOf = (cell: number | bigint): number =>
    MARGIN + Number(((BigInt(cell) - left) * BigInt(WIDTH - 2 * MARGIN)) / (right - left));
  // At this size, a hole on the next cell would seem to lie under the cube.
  const xOfHole = (hole: number | bigint): number => {
    if (hole < first) return Math.min(xOf(hole), xOf(first) - CLEARANCE);
    return hole > last ? Math.max(xOf(hole), xOf(last) + CLEARANCE) : xOf(hole);
  };
  const holes = new Set(
    position.holes.filter((hole) => left <= hole && hole <= right).map(xOfHole),
  );
  return (
    <>
      <svg className="small-line" width={WIDTH} height={GROUND + 6}>
        <path className="small-ground" d={`M0 ${GROUND}H${WIDTH}`} />
        {[...holes].map((x) => (
          <ellipse key={x} cx={x} cy={GROUND} rx={5} ry={3} />
        ))}
        <rect x={xOf(position.start) - 6} y={GROUND - 13} width={12} height={12} rx={2} />
        <path className="small-flag" d={`M${xOf(position.goal)} ${GROUND}v-24l10 4.5l-10 4.5`} />
      </svg>
      <span>
        at <b>{inFull(BigInt(position.start))}</b>, goal {inFull(BigInt(position.goal))}
      </span>
    </>
  );
}
