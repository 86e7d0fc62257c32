import type { CubeRollPosition } from '@puzzles/core-cuberoll';
import { useMemo, useState, type ReactNode } from 'react';
import { Choice } from '../../shell/Choice';
import type { EditorProps } from '../view';
import { cellsToShow, landmarksOf } from './landmarks';
import { NumberLine, type Controls } from './NumberLine';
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

  const place = (cell: bigint): void => {
    const others = holes.filter((hole) => hole !== cell);
    const toggled = others.length < holes.length ? others : [...holes, cell];
    onChange({ ...position, [tool]: tool === 'holes' ? toggled : cell });
  };

  const controls: Controls = {
    how: (
      <>
        Pick a piece, then a cell. Press a hole to fill it.
        <span className="keys"> Keys: ← → choose a cell; Enter places.</span>
      </>
    ),
    onArrow: (direction) => setCursor({ cell: (cursor?.cell ?? cube) + direction, byKey: true }),
    onEnter: () => cursor && place(cursor.cell),
    onHover: (press) => setCursor(press && { cell: press.cell, byKey: false }),
    onTap: ({ cell }) => {
      setCursor({ cell, byKey: false });
      place(cell);
    },
  };

  return (
    <div className={tool === 'holes' ? 'cuberoll' : 'cuberoll placing'}>
      <NumberLine
        still
        show={cellsToShow(holes, [cube, goal])}
        anchors={[cube, goal]}
        followed={cursor?.byKey ? cursor.cell : undefined}
        controls={controls}
        caption={
          <p className="cursor-cell" aria-live={cursor?.byKey === false ? 'off' : 'polite'}>
            {cursor && `Cell ${inFull(cursor.cell)}`}
          </p>
        }
      >
        {(screen) => (
          <>
            <Pieces screen={screen} {...landmarks} />
            {cursor && <path className="plumb" d={`M${xOf(screen, cursor.cell)} 66V${GROUND}`} />}
          </>
        )}
      </NumberLine>
      <div className="under-line">
        <Choice legend="Tool" options={TOOLS} value={tool} onChange={setTool} />
        <Readout {...landmarks} />
      </div>
    </div>
  );
}
