import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '../../shell/Button';
import { useWidth } from '../../shell/useWidth';
import { inFull, labelTicks } from './numerals';
import { HEIGHT, Ruler, ticksOn, type Screen } from './Scenery';
import { useGestures } from './useGestures';
import { cellAt, fit, pan, shareOf, zoom, type Viewport } from './viewport';

interface Props {
  /** What to keep in view until the user zooms or pans. */
  show: readonly bigint[];
  /** Cells that zooming holds on to, the most important first. */
  anchors: readonly bigint[];
  /** The cell that the arrow keys have reached. The view follows it. */
  cursor: bigint | undefined;
  /** How to use the line, by pointer and by keyboard. */
  how: ReactNode;
  onArrow: (direction: bigint) => void;
  onEnter: () => void;
  onHover: (cell: bigint | undefined) => void;
  onTap: (cell: bigint) => void;
  children: (screen: Screen) => ReactNode;
}

const PAN_STEP = 0.25;
/** A pointer this many pixels from an anchor means the anchor: no hand is steady to 30 digits. */
const SNAP = 10;
const CLOSE_UP = 12n;

/** A number line that fits itself to `show`, zooms and pans. Its user draws what stands on it. */
export function NumberLine(props: Props): ReactNode {
  const { show, anchors, cursor, how, onArrow, onEnter, onHover, onTap, children } = props;
  const [ref, width] = useWidth();
  const howId = useId();
  const [chosen, setChosen] = useState<Viewport>();
  const inView = (viewport: Viewport, cell: bigint): boolean =>
    Math.abs(shareOf(viewport, cell) - 0.5) <= 0.49;

  // A view of the user's own lasts until the cube or the cursor leaves it.
  const followed = cursor ?? anchors[0];
  const [lastFollowed, setLastFollowed] = useState(followed);
  if (followed !== lastFollowed) {
    setLastFollowed(followed);
    if (chosen && !inView(chosen, followed)) setChosen(undefined);
  }
  const fitted = fit(show);
  const viewport = chosen ?? (inView(fitted, followed) ? fitted : fit([...show, followed]));
  const screen = { viewport, width };
  const change = (how: (from: Viewport) => Viewport): void =>
    setChosen((from) => how(from ?? viewport));

  const anchorNear = (share: number): bigint =>
    anchors.find((cell) => Math.abs(shareOf(viewport, cell) - share) * width < SNAP) ??
    cellAt(viewport, share);
  const magnify = (direction: 1 | -1): void => {
    // A wide view takes larger steps, or 30 digits would need a hundred presses.
    const factor = cellAt(viewport, 1) - cellAt(viewport, 0) > 10_000n ? 10 : 2;
    const anchor = anchors.find((cell) => inView(viewport, cell)) ?? cellAt(viewport, 0.5);
    change((from) => zoom(from, factor ** direction, anchor));
  };
  const closeUp = (cell: bigint): void => setChosen(fit([cell - CLOSE_UP, cell + CLOSE_UP]));

  const gestures = useGestures(ref, {
    onPan: (by) => change((from) => pan(from, by)),
    onZoom: (factor, at) => change((from) => zoom(from, factor, anchorNear(at))),
    onHover: (at) => onHover(at === undefined ? undefined : cellAt(viewport, at)),
    onTap: (at) => onTap(cellAt(viewport, at)),
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = (direction: number) => () =>
      event.shiftKey
        ? change((from) => pan(from, direction * PAN_STEP))
        : onArrow(BigInt(direction));
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: arrow(-1),
      ArrowRight: arrow(1),
      Enter: onEnter,
      ' ': onEnter,
      '+': () => magnify(1),
      '=': () => magnify(1),
      '-': () => magnify(-1),
      '0': () => setChosen(undefined),
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };

  const { origin } = labelTicks(ticksOn(screen));
  return (
    <div className="number-line">
      <div
        ref={ref}
        className={chosen ? 'plot steered' : 'plot'}
        style={{ height: HEIGHT }}
        role="application"
        aria-label="Number line"
        aria-describedby={howId}
        tabIndex={0}
        onKeyDown={onKeyDown}
        {...gestures}
      >
        {width > 0 && (
          <svg width={width} height={HEIGHT} aria-hidden="true">
            <Ruler screen={screen} />
            {children(screen)}
          </svg>
        )}
      </div>
      {origin !== undefined && <p className="origin">Marks count from {inFull(origin)}</p>}
      <p className="how" id={howId}>
        {how}
      </p>
      <div className="lenses">
        <Button label="At cube" onPress={() => closeUp(anchors[0])} />
        <Button label="At goal" onPress={() => closeUp(anchors[1])} />
        <Button label="Zoom out" icon="minus" look="icon" onPress={() => magnify(-1)} />
        <Button label="Zoom in" icon="plus" look="icon" onPress={() => magnify(1)} />
        <Button
          label="Fit to the puzzle"
          icon="fit"
          look="icon"
          onPress={() => setChosen(undefined)}
        />
      </div>
    </div>
  );
}
