import type { Paint } from '../terminal/color';

export interface Screen {
  paint: Paint;
  /** In characters. */
  width: number;
}

/** How `play` shows a puzzle. Colour adds to a board; it never carries a meaning alone. */
export interface View<P = unknown> {
  draw(position: P, screen: Screen): string[];
  /** How a move is typed, in a sentence. */
  moveHelp: string;
}
