import type { Stats } from '@puzzles/engine';
import { formatTime } from '@puzzles/reporting';
import type { CSSProperties, ReactNode } from 'react';
import { placeMarkers, type Point } from './markers';
import type { Lane } from './race';

const WIDTH = 360;
const HEIGHT = 210;
const PLOT = { left: 40, right: WIDTH - 24, top: 14, bottom: HEIGHT - 26 };
/** The time axis begins at 10 to this power of milliseconds: a browser's clock is no finer. */
const FIRST_TIME = -1;
const MARKER_RADIUS = 8.5;
const HUES = [80, 255, 25, 155, 310, 200, 55, 350, 120, 280];
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact' });

export function laneStyle(index: number): CSSProperties {
  return { '--hue': HUES[index % HUES.length] } as CSSProperties;
}

function powers(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

interface Props {
  lanes: readonly Lane[];
  measure: 'expanded' | 'stored';
  title: string;
}

/** One measure against time. Both scales are logarithmic: the entrants differ by millions. */
export function RaceChart({ lanes, measure, title }: Props): ReactNode {
  const latest = lanes.flatMap(({ trail }) => trail.slice(-1));
  const lastPower = (key: keyof Stats, least: number): number =>
    Math.ceil(Math.log10(Math.max(least, ...latest.map((stats) => stats[key]))));
  const [lastTime, lastCount] = [lastPower('elapsedMs', 100), lastPower(measure, 1000)];
  const xOf = (ms: number): number =>
    PLOT.left +
    (Math.max(0, Math.log10(ms) - FIRST_TIME) / (lastTime - FIRST_TIME)) * (PLOT.right - PLOT.left);
  const yOf = (count: number): number =>
    PLOT.bottom - (Math.max(0, Math.log10(count)) / lastCount) * (PLOT.bottom - PLOT.top);

  const runners = lanes
    .map(({ trail }, index) => ({
      index,
      points: trail.map((stats): Point => [xOf(stats.elapsedMs), yOf(stats[measure])]),
    }))
    .filter(({ points }) => points.length > 0);
  const heads = runners.map(({ points }) => points[points.length - 1]);
  const markers = placeMarkers(heads, MARKER_RADIUS, PLOT);

  return (
    <figure className="chart">
      <figcaption>{title} over time</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}, as in the table`}>
        {powers(0, lastCount).map((power) => (
          <g key={power} className="grid" transform={`translate(0 ${yOf(10 ** power)})`}>
            <path d={`M${PLOT.left} 0H${PLOT.right}`} />
            <text x={PLOT.left - 10} y={4} textAnchor="end">
              {COMPACT.format(10 ** power)}
            </text>
          </g>
        ))}
        {powers(FIRST_TIME, lastTime).map((power) => (
          <g key={power} className="grid" transform={`translate(${xOf(10 ** power)} 0)`}>
            <path d={`M0 ${PLOT.top}V${PLOT.bottom}`} />
            <text y={HEIGHT - 5} textAnchor="middle">
              {formatTime(10 ** power)}
            </text>
          </g>
        ))}
        {runners.map(({ index, points }, at) => (
          <g key={index} className="runner" style={laneStyle(index)}>
            <polyline points={points.join(' ')} />
            <path className="leader" d={`M${heads[at].join(' ')}L${markers[at].join(' ')}`} />
            <path className="head" d={`M${heads[at].join(' ')}h0`} />
          </g>
        ))}
        {/* The markers come last, so that no line crosses a number. */}
        {runners.map(({ index }, at) => (
          <g key={index} className="runner" style={laneStyle(index)}>
            <circle cx={markers[at][0]} cy={markers[at][1]} r={MARKER_RADIUS} />
            <text x={markers[at][0]} y={markers[at][1] + 4} textAnchor="middle">
              {index + 1}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}
