import { xOf, type Screen } from './Scenery';
import { shareAcross, type Spot } from './useGestures';
import { cellAt } from './viewport';

/** What a pointer means: `cell`, give or take `leeway` cells. */
export interface Press {
  cell: bigint;
  leeway: bigint;
}

/** How far a finger may miss, in pixels. */
const FINGER = 20;

/**
 * A pixel may hold many cells, so a press on a piece means exactly the cell in its `data-cell`.
 * Where pieces overlap, what is drawn comes before an unseen `reach`, and then the nearest wins.
 */
export function pressAt(screen: Screen, plot: HTMLElement | null, spot: Spot): Press {
  const share = shareAcross(plot, spot.clientX);
  const pieces = document.elementsFromPoint(spot.clientX, spot.clientY).flatMap((element) => {
    const named = element.getAttribute('data-cell');
    if (named === null) return [];
    const cell = BigInt(named);
    const distance = Math.abs(xOf(screen, cell) - share * screen.width);
    return { cell, distance, unseen: Number(element.matches('.reach')) };
  });
  const piece = pieces.sort((a, b) => a.unseen - b.unseen || a.distance - b.distance).at(0);
  if (piece) return { cell: piece.cell, leeway: 0n };
  const cell = cellAt(screen.viewport, share);
  return { cell, leeway: cellAt(screen.viewport, share + FINGER / screen.width) - cell };
}
