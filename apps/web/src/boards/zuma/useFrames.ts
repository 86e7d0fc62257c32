import type { ZumaStep } from '@puzzles/core-zuma';
import { useEffect, useMemo, useState } from 'react';
import { framesAfter, type Marble } from './frames';

/** The balls to show now. One step forward is animated; any other change is a jump. */
export function useFrames(
  board: string,
  steps: readonly ZumaStep[],
  at: number,
  speed: number,
): { marbles: readonly Marble[]; moving: boolean } {
  const frames = useMemo(() => framesAfter(board, steps.slice(0, at)), [board, steps, at]);
  const last = frames.length - 1;
  const [shown, setShown] = useState({ frames, at, index: last });

  let { index } = shown;
  if (shown.frames !== frames) {
    const animate = at === shown.at + 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    index = animate ? 0 : last;
    setShown({ frames, at, index });
  }

  useEffect(() => {
    if (index === last) return undefined;
    const next = (): void => setShown({ frames, at, index: index + 1 });
    const timer = setTimeout(next, frames[index].ms / speed);
    return () => clearTimeout(timer);
  }, [frames, at, index, last, speed]);

  return { marbles: frames[index].marbles, moving: index < last };
}
