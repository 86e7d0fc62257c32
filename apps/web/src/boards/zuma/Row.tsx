import { useEffect, useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import { useWidth } from '../../shell/useWidth';
import { Ball } from './Ball';
import type { Marble } from './frames';
import { Targets, type Aiming } from './Targets';
import { isLevel, layTrack, placeAt, type Point, type Track } from './track';

interface Props extends Omit<Aiming, 'targets'> {
  /** What to draw. It lags behind `board` during a cascade. */
  marbles: readonly Marble[];
  /** How many balls to leave room for. */
  room: number;
  /** Undefined in a row that is only watched. */
  targets: Aiming['targets'] | undefined;
  /** The gap to keep in view, in a row so long that it scrolls. */
  spotlight?: number;
  moving?: boolean;
  /** Drawn over the row. */
  children?: ReactNode;
}

const SAMPLES_PER_SLOT = 6;
/** How far the groove's round ends stop short of the first and last slot's edge. */
const INSET = 0.2;

function grooveOf({ pointAt }: Track, slots: number): string {
  return Array.from({ length: slots * SAMPLES_PER_SLOT + 1 }, (_, sample) => {
    const { x, y } = pointAt(Math.min(slots - INSET, Math.max(INSET, sample / SAMPLES_PER_SLOT)));
    return `${x},${y}`;
  }).join(' ');
}

/** The balls in their groove, with the numbers of the gaps under them. */
export function Row(props: Props): ReactNode {
  const { marbles, room, targets, spotlight, moving, children, ...aiming } = props;
  const { board } = aiming;
  const [ref, width] = useWidth();
  const slots = Math.max(room, marbles.length, board.length);
  const track = useMemo(() => layTrack(width, slots), [width, slots]);
  const groove = useMemo(() => grooveOf(track, slots), [track, slots]);
  const pointOf = (along: number, length = board.length): Point =>
    track.pointAt(along + (track.straight ? (slots - length) / 2 : 0));
  const gaps = Array.from({ length: board.length + 1 }, (_, index) => pointOf(index));

  // `scrollIntoView` would also move the page, away from the controls.
  const lane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!lane.current || spotlight === undefined) return;
    const { scrollTop, clientHeight } = lane.current;
    const { y } = track.pointAt(spotlight);
    if (y < scrollTop + track.slot || y > scrollTop + clientHeight - 2 * track.slot) {
      lane.current.scrollTo(0, y - clientHeight / 2);
    }
  }, [track, spotlight]);

  const style = { height: track.height, '--slot': `${track.slot}px` } as CSSProperties;
  return (
    <div ref={lane} className={track.straight ? 'lane' : 'lane winding'}>
      <div ref={ref} className={moving ? 'row moving' : 'row'} style={style}>
        {width > 0 && (
          <>
            <svg aria-hidden="true">
              <polyline className="groove-lip" points={groove} />
              <polyline className="groove" points={groove} />
              <g className="gap-numbers">
                {gaps.map(
                  ({ x, y }, index) =>
                    board !== '' &&
                    isLevel(track, index) && (
                      <text key={index} x={x} y={y + track.slot * 0.54}>
                        {index}
                      </text>
                    ),
                )}
              </g>
            </svg>
            <div role="img" aria-label={`Board: ${Array.from(board).join(' ') || 'empty'}`}>
              {marbles.map(({ id, color, state = '' }, index) => (
                <span
                  key={id}
                  className={`marble ${state}`}
                  style={placeAt(pointOf(index + 0.5, marbles.length))}
                >
                  <Ball color={color} />
                </span>
              ))}
            </div>
            {targets && (
              <Targets {...aiming} targets={targets} slot={track.slot} pointOf={pointOf} />
            )}
          </>
        )}
      </div>
      {children}
    </div>
  );
}
