import type { CSSProperties, ReactNode } from 'react';

const DARK_LETTER = '#1d1a14';
const NAMED: Partial<Record<string, [paint: string, letter: string]>> = {
  R: ['#cf3327', '#fff'],
  Y: ['#f7c531', DARK_LETTER],
  B: ['#2563d9', '#fff'],
  G: ['#5fcb62', DARK_LETTER],
  W: ['#f1ede2', DARK_LETTER],
};
/** Keeps the hues of neighbouring letters far apart. */
const GOLDEN_ANGLE = 137.5;

export function paintOf(color: string): CSSProperties {
  const rank = parseInt(color, 36);
  const hue = (rank * GOLDEN_ANGLE) % 360;
  const [paint, letter] =
    NAMED[color] ??
    (rank % 2 === 0 ? [`oklch(0.8 0.14 ${hue})`, DARK_LETTER] : [`oklch(0.5 0.16 ${hue})`, '#fff']);
  return { '--paint': paint, '--letter': letter } as CSSProperties;
}

/** A ball carries its letter, so that colour is never the only sign. */
export function Ball({ color }: { color: string }): ReactNode {
  return (
    <span className="ball" style={paintOf(color)}>
      {color}
    </span>
  );
}
