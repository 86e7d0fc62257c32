import type { ZumaExplanation, ZumaPosition } from '@puzzles/core-zuma';
import type { ReactNode } from 'react';
import { paintOf } from './Ball';
import { nestingLevels } from './nesting';

const SLOT = 32;
const LEVEL = 24;
const RADIUS = 14;
/** A short board is drawn larger, and a long one scrolls rather than shrink further. */
const LARGEST_SCALE = 1.4;
const SMALLEST_SCALE = 0.75;
/** Up to this many balls fit a phone without scrolling. */
const SHORT_BOARD = 16;

/** The board, with a bracket over each group of balls that vanish together. */
export function SplitFigure({
  start,
  figure,
}: {
  start: ZumaPosition;
  figure: ZumaExplanation;
}): ReactNode {
  const groups = figure.groups.filter(({ indices }) => indices.length > 0);
  const spacers = figure.groups.filter(({ indices }) => indices.length === 0);
  const levels = nestingLevels(groups.map(({ indices }) => indices));
  const width = start.board.length * SLOT;
  const base = Math.max(...levels) * LEVEL + RADIUS;
  const xOf = (index: number): number => (index + 0.5) * SLOT;
  const description = groups
    .map(({ color, indices, needs }) => `${indices.length} ${color} taking ${needs} from the hand`)
    .join('; ');

  return (
    <figure className="split">
      <div className="table" tabIndex={0} role="img" aria-label={`The groups: ${description}`}>
        <svg
          viewBox={`0 0 ${width} ${base + SLOT}`}
          style={{
            minWidth: start.board.length > SHORT_BOARD ? width * SMALLEST_SCALE : 0,
            maxWidth: width * LARGEST_SCALE,
          }}
        >
          {groups.map(({ color, indices, needs }, group) => {
            const top = base - levels[group] * LEVEL;
            const [from, to] = [xOf(Math.min(...indices)), xOf(Math.max(...indices))];
            const legs = indices.map((index) => `M${xOf(index)} ${top}V${base + 4}`).join('');
            return (
              <g key={group} style={paintOf(color)}>
                <path d={`M${from} ${top}H${to}${legs}`} />
                <rect x={(from + to) / 2 - 13} y={top - 9} width={26} height={18} rx={9} />
                <text className="needs" x={(from + to) / 2} y={top}>
                  +{needs}
                </text>
              </g>
            );
          })}
          {Array.from(start.board, (color, index) => (
            <g key={index} style={paintOf(color)}>
              <circle cx={xOf(index)} cy={base + SLOT / 2} r={RADIUS} />
              <text x={xOf(index)} y={base + SLOT / 2}>
                {color}
              </text>
            </g>
          ))}
        </svg>
      </div>
      <figcaption>
        Balls under one bracket vanish together; its number is what they take from the hand.
        {spacers.length > 0 &&
          ` The hand also gives ${spacers.map(({ needs, color }) => `${needs} ${color}`).join(', ')}, which keep other balls apart and then vanish by themselves.`}
      </figcaption>
    </figure>
  );
}
