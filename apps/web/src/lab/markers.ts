export type Point = readonly [x: number, y: number];

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const DIRECTIONS = 16;

/** The point itself, then rings of places around it, from the nearest outwards. */
function* placesAround([x, y]: Point, spacing: number, reach: number): Generator<Point> {
  yield [x, y];
  for (let distance = spacing; distance <= reach; distance += spacing) {
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const angle = (turn / DIRECTIONS) * 2 * Math.PI;
      yield [x + distance * Math.sin(angle), y - distance * Math.cos(angle)];
    }
  }
}

/**
 * A place in `area` for the round marker of each point: on the point if there is room, or else as
 * near as possible without covering another marker or another point.
 */
export function placeMarkers(points: readonly Point[], radius: number, area: Area): Point[] {
  const { left, right, top, bottom } = area;
  const markers: Point[] = [];
  for (const [index, point] of points.entries()) {
    const isFree = ([x, y]: Point): boolean => {
      const distanceTo = (other: Point): number => Math.hypot(other[0] - x, other[1] - y);
      return (
        Math.min(x - left, right - x, y - top, bottom - y) >= 0 &&
        markers.every((marker) => distanceTo(marker) > 2 * radius + 1) &&
        points.every((other, at) => at === index || distanceTo(other) > radius + 4)
      );
    };
    let place = point;
    for (place of placesAround(point, radius, right - left)) if (isFree(place)) break;
    markers.push(place);
  }
  return markers;
}
