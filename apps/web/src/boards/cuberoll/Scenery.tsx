import type { ReactNode } from 'react';
import { holesAround, type Landmarks } from './landmarks';
import { labelTicks } from './numerals';
import { cellAt, shareOf, ticksOf, type Viewport } from './viewport';

/** A viewport, at the size at which it is drawn. */
export interface Screen {
  viewport: Viewport;
  width: number;
}

export const HEIGHT = 236;
export const GROUND = 186;
const TICK_SPACING = 72;
const CUBE = 28;
/** How far from a thin piece, in pixels, a press still means it. */
export const REACH = 10;

export function xOf({ viewport, width }: Screen, cell: bigint): number {
  return shareOf(viewport, cell) * width;
}

export function ticksOn({ viewport, width }: Screen): bigint[] {
  return ticksOf(viewport, Math.max(3, width / TICK_SPACING));
}

export function Ruler({ screen }: { screen: Screen }): ReactNode {
  const ticks = ticksOn(screen);
  const { labels } = labelTicks(ticks);
  const cellWidth = screen.width / Number(cellAt(screen.viewport, 1) - cellAt(screen.viewport, 0));
  const cells = cellWidth >= 5 ? ticksOf(screen.viewport, screen.width) : [];
  return (
    <g className="ruler">
      <rect y={GROUND} width={screen.width} height={HEIGHT - GROUND} />
      <path d={`M0 ${GROUND}H${screen.width}`} />
      <path
        className="fine"
        d={cells.map((cell) => `M${xOf(screen, cell)} ${GROUND}v7`).join('')}
      />
      {ticks.map((tick, index) => {
        const x = xOf(screen, tick);
        const half = labels[index].length * 3.6;
        return (
          <g key={index}>
            <path d={`M${x} ${GROUND}v16`} />
            {x > half && x < screen.width - half && (
              <text x={x} y={GROUND + 35}>
                {labels[index]}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

function Holes({ screen, holes }: { screen: Screen; holes: readonly bigint[] }): ReactNode {
  const [from, to] = [cellAt(screen.viewport, 0), cellAt(screen.viewport, 1)];
  const inView = holes.filter((hole) => hole >= from && hole <= to);
  // Thousands of holes may share a few pixels.
  const places = new Map(inView.map((hole) => [Math.round(xOf(screen, hole) / 2) * 2, hole]));
  const radius = Math.max(8, Math.min(16, (screen.width / Number(to - from)) * 0.48));
  const { below, above } = holesAround(holes, from, to);
  return (
    <g className="holes">
      {[...places].map(([x, hole]) => (
        <g key={x}>
          <path
            data-cell={hole}
            d={`M${x - radius} ${GROUND - 2}v${22 - radius}a${radius} ${radius} 0 0 0 ${2 * radius} 0v${radius - 22}`}
          />
          <rect
            className="reach"
            data-cell={hole}
            x={x - radius}
            width={2 * radius}
            height={HEIGHT}
          />
        </g>
      ))}
      {below !== undefined && (
        <text x={8} y={GROUND - 58}>
          ← hole
        </text>
      )}
      {above !== undefined && (
        <text x={screen.width - 8} y={GROUND - 58} textAnchor="end">
          hole →
        </text>
      )}
    </g>
  );
}

interface Props extends Landmarks {
  screen: Screen;
  /** Quarter turns of the cube. */
  turns?: number;
}

/** The holes, the flag at the goal, and the cube. Each names its cell: see `pressAt`. */
export function Pieces({ screen, cube, goal, holes, turns = 0 }: Props): ReactNode {
  return (
    <>
      <Holes screen={screen} holes={holes} />
      <g className="flag" transform={`translate(${xOf(screen, goal)} ${GROUND})`}>
        <circle className="halo" cy={-15} r={30} />
        <path d="M0 0v-56" />
        <path className="cloth" data-cell={goal} d="M0-56l25 9-25 10z" />
        <path className="reach" data-cell={goal} d={`M${-REACH} 8V-62H29V-33H${REACH}V8z`} />
      </g>
      <g
        className="cube"
        style={{
          translate: `${xOf(screen, cube)}px ${GROUND - CUBE / 2 - 1}px`,
          rotate: `${turns * 90}deg`,
        }}
      >
        <rect data-cell={cube} x={-CUBE / 2} y={-CUBE / 2} width={CUBE} height={CUBE} rx={5} />
        <circle cx={-6} cy={-6} r={2.6} />
        <circle r={2.6} />
        <circle cx={6} cy={6} r={2.6} />
      </g>
    </>
  );
}
