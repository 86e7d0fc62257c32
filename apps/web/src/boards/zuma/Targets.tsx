import type { ZumaMove } from '@puzzles/core-zuma';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useWhenChanged } from '../../shell/useWhenChanged';
import { isRepeatClick, useBoardKeys } from '../input';
import { Ball } from './Ball';
import { placeAt, targetAfterKey, type Point } from './track';

export interface Aiming {
  board: string;
  /** What can be pressed. */
  targets: 'gaps' | 'balls' | 'none';
  /** The ball that a press would insert. */
  held?: string;
  /** A move with that ball. */
  hint?: { move: ZumaMove };
  /** `color` is that of the key that was pressed, or else the held one. */
  onPress: (index: number, color?: string) => void;
}

interface Props extends Aiming {
  slot: number;
  pointOf: (along: number) => Point;
}

function nameGap(board: string, index: number): string {
  if (board === '') return 'Gap 0';
  if (index === 0) return `Gap 0, before ${board[0]}`;
  if (index === board.length) return `Gap ${index}, after ${board[index - 1]}`;
  return `Gap ${index}, between ${board[index - 1]} and ${board[index]}`;
}

/** A button for each gap or ball. They share one tab stop, the cursor, which the keys move. */
export function Targets({ board, targets, held, hint, slot, pointOf, onPress }: Props): ReactNode {
  const onBalls = targets === 'balls';
  const count = targets === 'none' ? 0 : board.length + (onBalls ? 0 : 1);
  const points = Array.from({ length: count }, (_, index) => pointOf(index + (onBalls ? 0.5 : 0)));
  const isHinted = (index: number): boolean => hint?.move.index === index;

  const [wanted, setWanted] = useState(0);
  const cursor = Math.min(wanted, count - 1);
  useWhenChanged(hint, () => {
    if (hint) setWanted(hint.move.index);
  });

  const group = useRef<HTMLDivElement>(null);
  const buttonAt = (index: number): HTMLElement | undefined =>
    group.current?.querySelectorAll('button')[index];
  const hasFocus = (): boolean => group.current?.contains(document.activeElement) === true;
  // The group itself holds the focus only while it has no button to pass it to.
  const passFocus = (): void => {
    if (document.activeElement === group.current) buttonAt(cursor)?.focus({ preventScroll: true });
  };
  useLayoutEffect(passFocus);

  // The mouse draws a ball in the gap under it, so a key must play there too.
  const moveCursor = (index: number): void => {
    if (hasFocus()) buttonAt(index)?.focus({ preventScroll: true });
    else setWanted(index);
  };

  useBoardKeys(({ key, repeat }) => {
    if (count === 0) return false;
    const next = targetAfterKey(key, cursor, points, slot);
    if (next !== undefined) {
      // From elsewhere on the page, the other keys for moving are left to scroll it.
      const taken = /Left|Right/.test(key) || hasFocus();
      if (taken) buttonAt(next)?.focus();
      return taken;
    }
    const typed = !onBalls && /^[a-z\d]$/i.test(key) ? key.toUpperCase() : undefined;
    if (typed === undefined && key !== 'Enter') return false;
    buttonAt(cursor)?.focus();
    if (!repeat) onPress(cursor, typed ?? held);
    return true;
  });

  return (
    <div
      ref={group}
      role="group"
      aria-label={onBalls ? 'Balls' : 'Gaps'}
      className="targets"
      data-keys
      tabIndex={-1}
      onFocus={passFocus}
      onPointerLeave={() => hint && moveCursor(hint.move.index)}
    >
      {points.map((point, index) => (
        <button
          key={index}
          type="button"
          className={onBalls ? 'target erase' : `target gap${isHinted(index) ? ' hinted' : ''}`}
          style={placeAt(point)}
          aria-label={onBalls ? `Remove ball ${index + 1}, ${board[index]}` : nameGap(board, index)}
          tabIndex={index === cursor ? 0 : -1}
          onFocus={() => setWanted(index)}
          onPointerMove={() => moveCursor(index)}
          onClick={(event) => {
            if (!isRepeatClick(event)) onPress(index, held);
          }}
        >
          {held !== undefined && (
            <>
              <span aria-hidden="true">
                <Ball color={held} />
              </span>
              <small aria-hidden="true">{index}</small>
            </>
          )}
        </button>
      ))}
    </div>
  );
}
