import { reachableRolls, type CubeRollPosition } from '@puzzles/core-cuberoll';
import type { Step } from '@puzzles/engine';
import { useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { useComplaints } from '../../shell/Alert';
import { useWhenChanged } from '../../shell/useWhenChanged';
import type { BoardProps } from '../view';
import { cellsToShow, landmarksOf } from './landmarks';
import { NumberLine, type Controls } from './NumberLine';
import { inFull, labelRoll } from './numerals';
import type { Press } from './press';
import { Readout } from './Readout';
import { RollForm } from './RollForm';
import { nearestRoot, nextRoot, rollOf } from './rolls';
import { Arc, ARC_LEVELS, Landings, type RollArc } from './RollArcs';
import { Pieces } from './Scenery';
import { abs } from './viewport';

type Props = BoardProps<CubeRollPosition, bigint, Step<CubeRollPosition, bigint>>;

/** The roll under the pointer or the arrow keys. */
interface Aim {
  root: bigint;
  byKey: boolean;
}

export function Board({ start, steps, at, position, hint, speed, onMove }: Props): ReactNode {
  const { complain } = useComplaints();
  const { cube: home, goal, holes } = useMemo(() => landmarksOf(start), [start]);
  const cube = BigInt(position.start);
  const reach = useMemo(() => reachableRolls(position), [position]);
  const show = useMemo(() => {
    const visited = steps.map(({ after }) => BigInt(after.start));
    return [...cellsToShow(holes, [home, goal]), cube + (hint?.move ?? 0n), ...visited];
  }, [holes, home, goal, cube, hint, steps]);

  const hinted = useMemo(() => hint && { root: nearestRoot(hint.move) }, [hint]);
  const [aim, setAim] = useState<Aim>();
  // Enter plays the aim before the hint, so an old aim must not linger.
  useWhenChanged(position, () => setAim(undefined));
  useWhenChanged(hint, () => setAim(undefined));
  const target = aim && cube + rollOf(aim.root);
  const limit = aim && (aim.root < 0n ? reach.left : reach.right);
  const blocked = aim !== undefined && limit !== undefined && abs(aim.root) > limit;

  const arrived = cube === goal;
  const roll = (root: bigint): void => onMove?.(rollOf(root));
  const turns = steps.slice(0, at).reduce((sum, { move }) => sum + (move > 0n ? 2 : -2), 0);
  // Only the latest rolls have a level each. The highest is drawn first, under the others' labels.
  const arcs = steps
    .slice(0, at)
    .map(({ before, move }, index): RollArc => ({
      kind: 'played',
      from: BigInt(before.start),
      roll: move,
      level: index % ARC_LEVELS,
    }))
    .slice(arrived ? -ARC_LEVELS : 1 - ARC_LEVELS);
  const next = { from: cube, level: at % ARC_LEVELS };
  if (hint) arcs.push({ ...next, kind: 'hinted', roll: hint.move });
  if (aim && aim.root !== hinted?.root) {
    arcs.push({ ...next, kind: blocked ? 'blocked' : 'aimed', roll: rollOf(aim.root) });
  }
  arcs.sort((a, b) => b.level - a.level);

  const rootTo = ({ cell, leeway }: Press): bigint | undefined => {
    const root = nearestRoot(cell - cube);
    return cell !== cube && abs(cube + rollOf(root) - cell) <= leeway ? root : undefined;
  };
  const whyNoRollTo = (cell: bigint): string =>
    holes.includes(cell)
      ? `Cell ${inFull(cell)} is a hole, and the cube would fall into it.`
      : `No roll ends on cell ${inFull(cell)}: its distance, ${inFull(abs(cell - cube))}, is not a perfect square.`;
  const controls: Controls = {
    how: (
      <>
        Press a dot to roll there. Drag to pan.
        <span className="keys"> Keys: ← → aim; Enter rolls; + − zoom; Shift+← → pan.</span>
      </>
    ),
    onArrow: (direction) => {
      if (!arrived) setAim({ root: nextRoot(aim?.root ?? 0n, direction), byKey: true });
    },
    onEnter: () => {
      const shown = aim ?? hinted;
      if (shown) roll(shown.root);
    },
    onHover: (press) => {
      const root = press && !arrived ? rootTo(press) : undefined;
      setAim(root === undefined ? undefined : { root, byKey: false });
    },
    onTap: (press) => {
      if (arrived || press.cell === cube) return;
      const root = rootTo(press);
      if (root === undefined) complain('play', whyNoRollTo(press.cell));
      else roll(root);
    },
  };

  return (
    <div
      className={arrived && at > 0 ? 'cuberoll arrived' : 'cuberoll'}
      style={{ '--speed': speed } as CSSProperties}
    >
      <NumberLine
        show={show}
        anchors={[cube, goal]}
        followed={aim?.byKey ? target : cube}
        controls={onMove && controls}
      >
        {(screen) => (
          <>
            {arcs.map((arc) => (
              <Arc key={`${arc.kind} ${arc.level}`} screen={screen} {...arc} />
            ))}
            <Pieces screen={screen} cube={cube} goal={goal} holes={holes} turns={turns} />
            {!arrived && <Landings screen={screen} cube={cube} reach={reach} />}
          </>
        )}
      </NumberLine>
      <p className="unseen" aria-live="polite">
        {aim?.byKey &&
          `${labelRoll(aim.root)}, to ${inFull(cube + rollOf(aim.root))}${blocked ? ', meets a hole' : ''}`}
      </p>
      <div className="under-line">
        {onMove && <RollForm hinted={hinted} towards={goal < cube ? -1n : 1n} onRoll={roll} />}
        <Readout cube={cube} goal={goal} holes={holes} />
      </div>
    </div>
  );
}
