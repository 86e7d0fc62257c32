import type { ReactNode } from 'react';
import { holesAround, type Landmarks } from './landmarks';
import { inFull } from './numerals';
import { abs } from './viewport';

const LONG = 12;

/** The exact numbers, which the line can only suggest. */
export function Readout({ cube, goal, holes }: Landmarks): ReactNode {
  const { below, above } = holesAround(holes, cube, cube);
  const facts = Object.entries({
    Cube: cube,
    Goal: goal,
    Distance: abs(goal - cube),
    'Hole left': below,
    'Hole right': above,
  }).map(([name, cell]) => [name, cell === undefined ? 'none' : inFull(cell)]);
  return (
    <dl className={facts.some(([, text]) => text.length > LONG) ? 'readout long' : 'readout'}>
      {facts.map(([name, text]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
