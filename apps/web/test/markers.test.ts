import { expect, test } from 'vitest';
import { CLASSIC } from '../src/lab/entrants';
import { placeMarkers, type Point } from '../src/lab/markers';

const AREA = { left: 40, right: 340, top: 14, bottom: 184 };
const RADIUS = 8.5;

test('a marker with room stands on its point', () => {
  const points: Point[] = [
    [50, 50],
    [200, 100],
  ];
  expect(placeMarkers(points, RADIUS, AREA)).toEqual(points);
});

test('the markers of every entrant, tied in a corner, are all in view', () => {
  const points = Array.from({ length: CLASSIC.length + 1 }, (): Point => [AREA.left, AREA.bottom]);
  const markers = placeMarkers(points, RADIUS, AREA);
  for (const [index, [x, y]] of markers.entries()) {
    expect(x >= AREA.left && x <= AREA.right && y >= AREA.top && y <= AREA.bottom).toBe(true);
    for (const [otherX, otherY] of markers.slice(0, index)) {
      expect(Math.hypot(x - otherX, y - otherY)).toBeGreaterThan(2 * RADIUS);
    }
  }
});
