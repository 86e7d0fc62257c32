import { reachableRolls, type CubeRollPosition } from '@puzzles/core-cuberoll';
import type { Step } from '@puzzles/engine';
import { useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import type { BoardProps } from '../view';
import { cellsToShow, landmarksOf } from './landmarks';
import { NumberLine } from './NumberLine';
import { inFull, labelRoll } from './numerals';
import { Readout } from './Readout';
import { RollForm } from './RollForm';
import { nearestRoot, nextRoot, rollOf } from './rolls';
import { Arc, ARC_LEVELS, Landings } from './RollArcs';
import { Pieces } from './Scenery';
import { abs } from './viewport';

type Props = BoardProps<CubeRollPosition, bigint, Step<CubeRollPosition, bigint>>;

/** The roll under the pointer or the arrow keys. It belongs to the cell that it was taken from. */
interface Aim {
  from: bigint;
  root: bigint;
  byKey: boolean;
}

export function Board({ start, steps, at, position, hint, speed, onMove }: Props): ReactNode {
  const { cube: home, goal, holes } = useMemo(() => landmarksOf(start), [start]);
  const cube = BigInt(position.start);
  const reach = useMemo(() => reachableRolls(position), [position]);
  const show = useMemo(() => {
    const visited = steps.map(({ after }) => BigInt(after.start));
    return [...cellsToShow(holes, [home, goal]), cube + (hint ?? 0n), ...visited];
  }, [holes, home, goal, cube, hint, steps]);

  const [lastAim, setAim] = useState<Aim>();
  const aim = lastAim?.from === cube ? lastAim : undefined;
  const target = aim && cube + rollOf(aim.root);
  const limit = aim && (aim.root < 0n ? reach.left : reach.right);
  const blocked = aim !== undefined && limit !== undefined && abs(aim.root) > limit;

  const arrived = cube === goal;
  const roll = (root: bigint): void => onMove?.(rollOf(root));
  const turns = steps.slice(0, at).reduce((sum, { move }) => sum + (move > 0n ? 2 : -2), 0);
  // Only the latest rolls have a level each. The highest is drawn first, under the others' labels.
  const arcs = steps
    .slice(0, at)
    .map(({ before, move }, index) => ({
      from: BigInt(before.start),
      roll: move,
      level: index % ARC_LEVELS,
    }))
    .slice(arrived ? -ARC_LEVELS : 1 - ARC_LEVELS)
    .sort((a, b) => b.level - a.level);
  const nextLevel = at % ARC_LEVELS;

  return (
    <div
      className={arrived && at > 0 ? 'cuberoll arrived' : 'cuberoll'}
      style={{ '--speed': speed } as CSSProperties}
    >
      <NumberLine
        show={show}
        anchors={[cube, goal]}
        cursor={aim?.byKey ? target : undefined}
        how={
          <>
            Press a dot to roll there. Drag to pan.
            <span className="keys"> Keys: ← → aim; Enter rolls; + − zoom; Shift+← → pan.</span>
          </>
        }
        onArrow={(direction) =>
          setAim({ from: cube, root: nextRoot(aim?.root ?? 0n, direction), byKey: true })
        }
        onEnter={() => {
          if (aim) roll(aim.root);
          else if (hint !== undefined) onMove?.(hint);
        }}
        onHover={(cell) =>
          setAim(
            cell === undefined || cell === cube || arrived
              ? undefined
              : { from: cube, root: nearestRoot(cell - cube), byKey: false },
          )
        }
        onTap={(cell) => {
          if (cell !== cube && !arrived) roll(nearestRoot(cell - cube));
        }}
      >
        {(screen) => (
          <>
            {arcs.map((arc) => (
              <Arc key={arc.level} screen={screen} kind="played" {...arc} />
            ))}
            {hint !== undefined && (
              <Arc screen={screen} from={cube} roll={hint} level={nextLevel} kind="hinted" />
            )}
            {aim && rollOf(aim.root) !== hint && (
              <Arc
                screen={screen}
                from={cube}
                roll={rollOf(aim.root)}
                level={nextLevel}
                kind={blocked ? 'blocked' : 'aimed'}
              />
            )}
            <Pieces screen={screen} cube={cube} goal={goal} holes={holes} turns={turns} />
            {!arrived && <Landings screen={screen} cube={cube} reach={reach} />}
          </>
        )}
      </NumberLine>
      <p className="unseen" aria-live="polite">
        {aim?.byKey &&
          `${labelRoll(aim.root)}, to ${inFull(cube + rollOf(aim.root))}${blocked ? ', meets a hole' : ''}`}
      </p>
      <RollForm hinted={hint === undefined ? undefined : nearestRoot(hint)} onRoll={roll} />
      <Readout cube={cube} goal={goal} holes={holes} />
    </div>
  );
}
