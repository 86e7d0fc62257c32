import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useWidth } from '../../shell/useWidth';
import { Ball } from './Ball';
import type { Marble } from './frames';
import { layTrack, targetAfterKey, type Point } from './track';

interface Props {
  /** The row that the targets belong to. `marbles` lags behind it during a cascade. */
  board: string;
  marbles: readonly Marble[];
  /** How many balls to leave room for. */
  room: number;
  /** What can be pressed. */
  targets: 'gaps' | 'balls' | 'none';
  /** The ball that a press would insert. */
  held?: string;
  hint?: { index: number; color: string };
  moving?: boolean;
  /** `typed` is the colour whose key was pressed, if one was. */
  onPress: (index: number, typed?: string) => void;
}

const SAMPLES_PER_SLOT = 6;

function placeAt({ x, y }: Point): CSSProperties {
  return { translate: `${x}px ${y}px` };
}

function nameGap(board: string, index: number): string {
  if (board === '') return 'Gap 0';
  if (index === 0) return `Gap 0, before ${board[0]}`;
  if (index === board.length) return `Gap ${index}, after ${board[index - 1]}`;
  return `Gap ${index}, between ${board[index - 1]} and ${board[index]}`;
}

/** The balls in their groove, and a button for each target. The buttons share one tab stop. */
export function Row(props: Props): ReactNode {
  const { board, marbles, room, targets, held, hint, moving, onPress } = props;
  const [ref, width] = useWidth();
  const slots = Math.max(room, marbles.length, board.length);
  const track = useMemo(() => layTrack(width, slots), [width, slots]);
  const groove = useMemo(() => {
    const along = Array.from({ length: slots * SAMPLES_PER_SLOT + 1 }, (_, i) => i);
    const inset = (i: number): number => Math.min(slots - 0.2, Math.max(0.2, i / SAMPLES_PER_SLOT));
    return along.map((i) => track.pointAt(inset(i))).map(({ x, y }) => `${x},${y}`);
  }, [track, slots]).join(' ');
  const pointOf = (along: number, length: number): Point =>
    track.pointAt(along + (track.straight ? (slots - length) / 2 : 0));

  const onBalls = targets === 'balls';
  const count = targets === 'none' ? 0 : board.length + (onBalls ? 0 : 1);
  const points = Array.from({ length: count }, (_, i) =>
    pointOf(i + (onBalls ? 0.5 : 0), board.length),
  );

  const [wanted, setWanted] = useState(0);
  const cursor = Math.min(wanted, count - 1);
  const buttons = useRef<HTMLDivElement>(null);
  const focus = (index: number): void =>
    buttons.current?.querySelectorAll('button')[index]?.focus();

  // A cascade can take away the very button that was pressed.
  const pressed = useRef(false);
  useLayoutEffect(() => {
    if (pressed.current && document.activeElement === document.body && count > 0) focus(cursor);
    pressed.current = false;
  });
  const press = (index: number, typed?: string): void => {
    pressed.current = true;
    onPress(index, typed);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = targetAfterKey(event.key, cursor, points, track.slot);
    if (next !== undefined) focus(next);
    else if (!onBalls && /^[a-z\d]$/i.test(event.key)) press(cursor, event.key.toUpperCase());
    else return;
    event.preventDefault();
  };

  const style = { height: track.height, '--slot': `${track.slot}px` } as CSSProperties;
  return (
    <div ref={ref} className={track.straight ? 'row straight' : 'row'} style={style}>
      {width > 0 && (
        <>
          <svg aria-hidden="true">
            <polyline className="groove-lip" points={groove} />
            <polyline className="groove" points={groove} />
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
          <div
            ref={buttons}
            role="group"
            aria-label={onBalls ? 'Balls' : 'Gaps'}
            className={moving ? 'targets moving' : 'targets'}
            onKeyDown={onKeyDown}
          >
            {points.map((point, index) => {
              const hinted = hint?.index === index ? hint.color : undefined;
              const ghost = hinted ?? held;
              return (
                <button
                  key={index}
                  type="button"
                  className={onBalls ? 'target erase' : `target gap${hinted ? ' hinted' : ''}`}
                  style={placeAt(point)}
                  aria-label={
                    onBalls ? `Remove ball ${index + 1}, ${board[index]}` : nameGap(board, index)
                  }
                  tabIndex={index === cursor ? 0 : -1}
                  onFocus={() => setWanted(index)}
                  onClick={() => press(index)}
                >
                  {ghost !== undefined && (
                    <span aria-hidden="true">
                      <Ball color={ghost} />
                    </span>
                  )}
                </button>
              );
            })}
          </div>
        </>
      )}
    </div>
  );
}
