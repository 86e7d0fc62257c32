import type { ReactNode } from 'react';
import { labelRoll } from './numerals';
import { nearestRoot, rollOf, rootsBetween } from './rolls';
import { GROUND, REACH, xOf, type Screen } from './Scenery';
import { cellAt } from './viewport';

const FOOT = GROUND - 2;
const LOWEST_ARC = 68;
const ARC_RISE = 23;
export const ARC_LEVELS = 4;
const CHARACTER_WIDTH = 8.2;
/** Landings closer together than this many pixels are drawn as one band. */
const DOT_SPACING = 5;

export interface RollArc {
  from: bigint;
  roll: bigint;
  /** Arcs of different levels have their labels at different heights. */
  level: number;
  kind: 'played' | 'aimed' | 'hinted' | 'blocked';
}

export function Arc({ screen, from, roll, level, kind }: RollArc & { screen: Screen }): ReactNode {
  const [x1, x2] = [xOf(screen, from), xOf(screen, from + roll)];
  if (Math.max(x1, x2) < 0 || Math.min(x1, x2) > screen.width) return null;
  const height = LOWEST_ARC + level * ARC_RISE;
  const label = (kind === 'blocked' ? '✕ ' : '') + labelRoll(nearestRoot(roll));
  const half = (label.length * CHARACTER_WIDTH) / 2 + 7;
  const middle = Math.max(half, Math.min(screen.width - half, (x1 + x2) / 2));
  // Shoulders of a bounded width keep the label on the arc even when an end is far off the screen.
  const shoulder = Math.sign(x2 - x1) * Math.min(Math.abs(x2 - x1) / 2, screen.width / 3);
  const top = FOOT - height;
  const rise = `M${x1} ${FOOT}Q${x1} ${top} ${x1 + shoulder} ${top}`;
  const fall = `H${x2 - shoulder}Q${x2} ${top} ${x2} ${FOOT}`;
  // A hint is played by a press on its label or on its arrow's head.
  const target = kind === 'hinted' ? from + roll : undefined;
  return (
    <g className={`arc ${kind}`}>
      <path d={`${rise}${fall}m-5-9l5 9 5-9`} />
      {target !== undefined && (
        <circle className="reach" data-cell={target} cx={x2} cy={FOOT} r={REACH} />
      )}
      <rect
        data-cell={target}
        x={middle - half}
        y={top - 11}
        width={2 * half}
        height={22}
        rx={11}
      />
      <text x={middle} y={top}>
        {label}
      </text>
    </g>
  );
}

interface LandingsProps {
  screen: Screen;
  cube: bigint;
  /** The largest root each way; undefined on an open side. */
  reach: { left: bigint | undefined; right: bigint | undefined };
}

/** The cells that one roll can reach. */
export function Landings({ screen, cube, reach }: LandingsProps): ReactNode {
  let from = cellAt(screen.viewport, 0) - cube;
  let to = cellAt(screen.viewport, 1) - cube;
  if (reach.left !== undefined && from < -rollOf(reach.left)) from = -rollOf(reach.left);
  if (reach.right !== undefined && to > rollOf(reach.right)) to = rollOf(reach.right);
  if (from > to) return null;

  const [left, right] = [xOf(screen, cube + from), xOf(screen, cube + to)];
  const roots = rootsBetween(from, to, Math.max(8, (right - left) / DOT_SPACING));
  if (!roots) return <path className="landings" d={`M${left} ${GROUND}H${right}`} />;
  return roots.map((root) => (
    <circle
      key={root}
      className="landing"
      data-cell={cube + rollOf(root)}
      cx={xOf(screen, cube + rollOf(root))}
      cy={GROUND}
      r={roots.length > screen.width / 25 ? 2.5 : 5}
    />
  ));
}
