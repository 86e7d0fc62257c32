import type { ZumaPosition } from '@puzzles/core-zuma';
import type { Paint } from '../terminal/color';
import type { View } from './view';

/** Backgrounds from the 256-colour palette, each light enough for black letters. */
const NAMED: Readonly<Record<string, number | undefined>> = {
  R: 203,
  Y: 220,
  B: 75,
  G: 77,
  W: 255,
  P: 177,
  O: 208,
  C: 51,
};
const OTHERS = [217, 151, 153, 223, 183, 116, 186, 174, 110, 144, 250];
const LABEL_WIDTH = 7;

function ball(color: string, paint: Paint): string {
  const background = NAMED[color] ?? OTHERS[color.charCodeAt(0) % OTHERS.length];
  return paint(`38;5;16;48;5;${background}`, ` ${color} `);
}

/** Cuts balls into rows that fit, each with the index of its first ball. */
function rowsOf(balls: string, perRow: number): { from: number; colors: string[] }[] {
  return Array.from({ length: Math.ceil(balls.length / perRow) }, (_, row) => ({
    from: row * perRow,
    colors: balls.slice(row * perRow, (row + 1) * perRow).split(''),
  }));
}

export const view: View<ZumaPosition> = {
  moveHelp: 'Type a ball and a gap, such as R@2.',

  draw({ board, hand, palette }, { paint, width }) {
    const perRow = Math.max(1, Math.floor((width - LABEL_WIDTH - 5) / 4));
    const label = (text: string, from: number): string =>
      (from === 0 ? text : '').padEnd(LABEL_WIDTH);
    const drawn = (colors: string[]): string =>
      colors.map((color) => ` ${ball(color, paint)}`).join('');

    const boardLines = rowsOf(board, perRow).flatMap(({ from, colors }) => {
      const gaps = Array.from({ length: colors.length + 1 }, (_, at) =>
        String(from + at).padEnd(4),
      );
      return [
        label('board', from) + drawn(colors),
        label('gap', from) + paint('2', gaps.join('').trimEnd()),
      ];
    });
    const unlimited = hand === '*';
    const handLines = rowsOf(unlimited ? palette : hand, perRow).map(({ from, colors }) => {
      return label('hand', from) + drawn(colors) + (unlimited && from === 0 ? ' (unlimited)' : '');
    });
    return [
      ...(board === '' ? [`${label('board', 0)}empty`] : boardLines),
      ...(handLines.length === 0 ? [`${label('hand', 0)}empty`] : handLines),
    ];
  },
};
