import { isSquare, type Cell } from './cell';

/** No fewer rolls cover `distance`, wherever the holes are. Needs no factoring. */
export function lowerBound(distance: Cell): number {
  if (distance <= 0) return 0;
  if (isSquare(distance)) return 1;
  // A square is 0, 1 or 4 modulo 8, and no sum or difference of two of those is 6.
  const residue = typeof distance === 'number' ? distance % 8 : Number(distance % 8n);
  return residue === 6 ? 3 : 2;
}
