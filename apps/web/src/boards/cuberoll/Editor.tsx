import type { CubeRollPosition } from '@puzzles/core-cuberoll';
import { useMemo, useState, type ReactNode } from 'react';
import { Choice } from '../../shell/Choice';
import type { EditorProps } from '../view';
import { cellsToShow, landmarksOf } from './landmarks';
import { NumberLine } from './NumberLine';
import { inFull } from './numerals';
import { Readout } from './Readout';
import { GROUND, Pieces, xOf } from './Scenery';

const TOOLS = [
  { value: 'start', label: 'Place the cube', face: 'Cube' },
  { value: 'goal', label: 'Place the goal', face: 'Goal' },
  { value: 'holes', label: 'Dig or fill a hole', face: 'Hole' },
] as const;

export function Editor({ position, onChange }: EditorProps<CubeRollPosition>): ReactNode {
  const landmarks = useMemo(() => landmarksOf(position), [position]);
  const { cube, goal, holes } = landmarks;
  const [tool, setTool] = useState<(typeof TOOLS)[number]['value']>('holes');
  const [cursor, setCursor] = useState<{ cell: bigint; byKey: boolean }>();
  // A line that refitted itself at every edit would slide away under the pointer.
  const [first] = useState(() => cellsToShow(holes, [cube, goal]));

  const place = (cell: bigint): void => {
    const others = holes.filter((hole) => hole !== cell);
    const toggled = others.length < holes.length ? others : [...holes, cell];
    onChange({ ...position, [tool]: tool === 'holes' ? toggled : cell });
  };

  return (
    <div className="cuberoll">
      <NumberLine
        show={[...first, cube, goal]}
        anchors={[cube, goal]}
        cursor={cursor?.byKey ? cursor.cell : undefined}
        how={
          <>
            Pick a piece, then a cell. Press a hole to fill it.
            <span className="keys"> Keys: ← → choose a cell; Enter places.</span>
          </>
        }
        onArrow={(direction) =>
          setCursor({ cell: (cursor?.cell ?? cube) + direction, byKey: true })
        }
        onEnter={() => cursor && place(cursor.cell)}
        onHover={(cell) => setCursor(cell === undefined ? undefined : { cell, byKey: false })}
        onTap={place}
      >
        {(screen) => (
          <>
            <Pieces screen={screen} {...landmarks} />
            {cursor && <path className="plumb" d={`M${xOf(screen, cursor.cell)} 70V${GROUND}`} />}
          </>
        )}
      </NumberLine>
      <p className="origin" aria-live={cursor?.byKey === false ? 'off' : 'polite'}>
        Cell {cursor ? inFull(cursor.cell) : '…'}
      </p>
      <div className="tray">
        <Choice legend="Tool" options={TOOLS} value={tool} onChange={setTool} />
      </div>
      <Readout {...landmarks} />
    </div>
  );
}
