import { reachableRolls, type CubeRollPosition } from '@puzzles/core-cuberoll';
import type { Fenced, LabView } from '../../lab/lab-view';
import { extentOf } from './extent';
import { Miniature } from './Miniature';
import { inFull } from './numerals';

function hasOpenSide(start: CubeRollPosition): boolean {
  const { left, right } = reachableRolls(start);
  return left === undefined || right === undefined;
}

/** Closes each open side with a hole just beyond the cells that the solution visits. */
function around(
  start: CubeRollPosition,
  solution: readonly CubeRollPosition[],
): Fenced<CubeRollPosition> {
  const { first, last } = extentOf([start, ...solution]);
  const added = [
    ...(start.holes.some((hole) => hole < first) ? [] : [first - 1n]),
    ...(start.holes.some((hole) => hole > last) ? [] : [last + 1n]),
  ];
  return {
    position: { ...start, holes: [...start.holes, ...added] },
    note:
      'On a side with no hole the rolls are endless, so the solver uses a formula there. To let ' +
      `you watch a search instead, the lab adds a hole at ${added.map(inFull).join(' and at ')}, ` +
      'which leaves the answer as it is.',
  };
}

function explainMove(move: string): string {
  return `${move} is a roll by ${move.slice(1)} to the ${move.startsWith('-') ? 'left' : 'right'}.`;
}

export const labView: LabView<CubeRollPosition> = {
  Miniature,
  explainMove,
  fence: { isNeeded: hasOpenSide, around },
};
