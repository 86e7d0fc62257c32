import { useId, useState, type ReactNode } from 'react';
import { Button } from '../../shell/Button';
import { useWidth } from '../../shell/useWidth';
import { useWhenChanged } from '../../shell/useWhenChanged';
import { useBoardKeys } from '../input';
import { inFull, labelTicks } from './numerals';
import { pressAt, type Press } from './press';
import { HEIGHT, Ruler, ticksOn, type Screen } from './Scenery';
import { useGestures } from './useGestures';
import { cellAt, fit, pan, shareOf, zoom, type Viewport } from './viewport';

/** What the pointer and the keys do on the line, beside zooming and panning. */
export interface Controls {
  /** All that, in words. */
  how: ReactNode;
  onArrow: (direction: bigint) => void;
  onEnter: () => void;
  onHover: (press: Press | undefined) => void;
  onTap: (press: Press) => void;
}

interface Props {
  /** What to keep in view until the user zooms or pans. */
  show: readonly bigint[];
  /** Fits the view to `show` only at first and when asked, so that it never slides under a finger. */
  still?: boolean;
  /** Cells that zooming holds on to, the most important first. */
  anchors: readonly bigint[];
  /** A cell that the view follows. */
  followed: bigint | undefined;
  /** Undefined for a line that is only watched. */
  controls: Controls | undefined;
  /** Written in the sky above the line. */
  caption?: ReactNode;
  children: (screen: Screen) => ReactNode;
}

const PAN_STEP = 0.25;
/** A pointer this many pixels from an anchor means the anchor: no hand is steady to 30 digits. */
const SNAP = 10;
const CLOSE_UP = 12n;

function inView(viewport: Viewport, cell: bigint | undefined): boolean {
  return cell === undefined || Math.abs(shareOf(viewport, cell) - 0.5) <= 0.49;
}

/** A number line that fits itself to `show`, zooms and pans. Its user draws what stands on it. */
export function NumberLine(props: Props): ReactNode {
  const { show, still, anchors, followed, controls, caption, children } = props;
  const [ref, width] = useWidth();
  const howId = useId();
  const fitted = fit(
    followed === undefined || inView(fit(show), followed) ? show : [...show, followed],
  );
  const unchosen = still ? fitted : undefined;
  const [chosen, setChosen] = useState(unchosen);
  // A view of the user's own lasts until the followed cell leaves it.
  useWhenChanged(followed, () => {
    if (chosen && !inView(chosen, followed)) setChosen(unchosen);
  });
  const viewport = chosen ?? fitted;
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
    onHover: (spot) => controls?.onHover(spot && pressAt(screen, ref.current, spot)),
    onTap: (spot) => controls?.onTap(pressAt(screen, ref.current, spot)),
  });

  useBoardKeys(({ key, shiftKey, repeat }) => {
    const focused = document.activeElement === ref.current;
    const arrow = (direction: number) => () =>
      shiftKey
        ? change((from) => pan(from, direction * PAN_STEP))
        : controls?.onArrow(BigInt(direction));
    const enter = (): void => {
      if (!repeat) controls?.onEnter();
    };
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: arrow(-1),
      ArrowRight: arrow(1),
      Enter: enter,
      // From elsewhere on the page, the space bar is left to scroll it.
      ' ': focused ? enter : undefined,
      '+': () => magnify(1),
      '=': () => magnify(1),
      '-': () => magnify(-1),
      '0': () => setChosen(unchosen),
    };
    const action = actions[key];
    if (!action || !(controls || focused)) return false;
    ref.current?.focus();
    action();
    return true;
  });

  const { origin } = labelTicks(ticksOn(screen));
  return (
    <div className="number-line">
      <div
        ref={ref}
        className={chosen ? 'plot steered' : 'plot'}
        style={{ height: HEIGHT }}
        role="application"
        aria-label="Number line"
        aria-describedby={controls && howId}
        data-keys
        tabIndex={0}
        {...gestures}
      >
        {width > 0 && (
          <svg width={width} height={HEIGHT} aria-hidden="true">
            <Ruler screen={screen} />
            {children(screen)}
          </svg>
        )}
      </div>
      <div className="captions">
        {origin !== undefined && <p>Marks count from {inFull(origin)}</p>}
        {caption}
      </div>
      {controls && (
        <p className="how" id={howId}>
          {controls.how}
        </p>
      )}
      <div className="lenses">
        <Button label="At cube" onPress={() => closeUp(anchors[0])} />
        <Button label="At goal" onPress={() => closeUp(anchors[1])} />
        <Button label="Zoom out" icon="minus" look="icon" onPress={() => magnify(-1)} />
        <Button label="Zoom in" icon="plus" look="icon" onPress={() => magnify(1)} />
        <Button
          label="Fit to the puzzle"
          icon="fit"
          look="icon"
          onPress={() => setChosen(unchosen)}
        />
      </div>
    </div>
  );
}
