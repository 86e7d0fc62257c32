import { reachableRolls, type Cell, type CubeRollPosition } from '@puzzles/core-cuberoll';
import type { View } from './view';

const STYLES = { cube: '1;36', goal: '1;32', hole: '1;31' };

interface Mark {
  kind: keyof typeof STYLES;
  cell: Cell;
}

const byCell = (a: Mark, b: Mark): number => (a.cell < b.cell ? -1 : a.cell > b.cell ? 1 : 0);

/** The cube, the goal and the nearest hole on each side, since no roll can pass those. */
function marksOf({ start, goal, holes }: CubeRollPosition): Mark[] {
  const sorted = holes.map((cell): Mark => ({ kind: 'hole', cell })).sort(byCell);
  const nearest = [
    sorted.findLast(({ cell }) => cell < start),
    sorted.find(({ cell }) => cell >= start),
  ];
  const marks: Mark[] = [
    { kind: 'cube', cell: start },
    { kind: 'goal', cell: goal },
  ];
  return [...marks, ...nearest.filter((mark) => mark !== undefined)].sort(byCell);
}

function describeReach(root: bigint | undefined, side: string): string {
  if (root === undefined) return `any square to the ${side}`;
  return root === 0n ? `none to the ${side}` : `up to ${root * root} to the ${side}`;
}

export const view: View<CubeRollPosition> = {
  moveHelp: 'Type a square with its sign, such as +9 or -4.',

  draw(position, { paint }) {
    const marks = marksOf(position);
    const line = marks.map(({ kind, cell }, at) => {
      const distance = at === 0 ? '' : ` --${BigInt(cell) - BigInt(marks[at - 1].cell)}-- `;
      return paint('2', distance) + paint(STYLES[kind], `[${kind} ${cell}]`);
    });
    const { left, right } = reachableRolls(position);
    return [
      line.join(''),
      `rolls: ${describeReach(left, 'left')}, ${describeReach(right, 'right')}`,
    ];
  },
};
