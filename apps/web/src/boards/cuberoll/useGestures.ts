import { useEffect, useRef, type DOMAttributes, type PointerEvent, type RefObject } from 'react';
import { isRepeatClick } from '../input';

/** Where a pointer is in the window. */
export interface Spot {
  clientX: number;
  clientY: number;
}

/** Numbers are shares of the element's width. */
interface Gestures {
  onPan: (by: number) => void;
  onZoom: (factor: number, at: number) => void;
  onHover: (spot: Spot | undefined) => void;
  onTap: (spot: Spot) => void;
}

/** A press that moves less than this many pixels is a tap. */
const TAP_SLOP = 6;
const ZOOM_PER_WHEEL_PIXEL = 1.004;

export function shareAcross(element: HTMLElement | null, clientX: number): number {
  const box = element?.getBoundingClientRect();
  return box ? (clientX - box.left) / box.width : 0;
}

/** Drag, pinch, wheel, hover and tap, for mouse and touch alike. */
export function useGestures(
  ref: RefObject<HTMLElement | null>,
  { onPan, onZoom, onHover, onTap }: Gestures,
): DOMAttributes<HTMLElement> {
  const pointers = useRef(new Map<number, number>());
  const dragged = useRef(false);
  const shareAt = (clientX: number): number => shareAcross(ref.current, clientX);

  // React's wheel listener is passive, and could not keep the page from scrolling.
  useEffect(() => {
    const element = ref.current;
    const onWheel = (event: WheelEvent): void => {
      // A plain wheel scrolls the page. A pinch on a touchpad arrives as a wheel with Ctrl.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const pixels = Math.max(-500, Math.min(500, event.deltaY));
      onZoom(ZOOM_PER_WHEEL_PIXEL ** -pixels, shareAt(event.clientX));
    };
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  });

  const onPointerMove = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const before = pointers.current.get(pointerId);
    if (before === undefined) {
      onHover({ clientX, clientY });
      return;
    }
    if (!dragged.current && Math.abs(clientX - before) < TAP_SLOP) return;
    dragged.current = true;
    pointers.current.set(pointerId, clientX);
    const other = [...pointers.current].find(([id]) => id !== pointerId)?.[1];
    if (other === undefined) onPan(shareAt(before) - shareAt(clientX));
    else {
      const apart = (x: number): number => Math.max(TAP_SLOP, Math.abs(x - other));
      onZoom(apart(clientX) / apart(before), shareAt(other));
    }
  };

  return {
    onPointerDown: (event) => {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      dragged.current = pointers.current.size > 0;
      pointers.current.set(event.pointerId, event.clientX);
    },
    onPointerMove,
    onPointerUp: (event) => pointers.current.delete(event.pointerId),
    onPointerCancel: (event) => pointers.current.delete(event.pointerId),
    // A finger leaves after every tap, and what it pointed at should stay to be read.
    onPointerLeave: ({ pointerType }) => {
      if (pointerType !== 'touch') onHover(undefined);
    },
    onClick: (event) => {
      if (!dragged.current && !isRepeatClick(event)) onTap(event);
    },
  };
}
