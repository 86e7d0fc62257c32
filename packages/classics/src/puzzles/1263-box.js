/** @import { Random, TypedDefinition } from '@puzzles/engine' */

/**
 * Cells, numbered row by row, that mostly go straight on and touch neither each other nor the edge.
 * @type {(random: Random, height: number, width: number) => number[]}
 */
function winding(random, height, width) {
  const ways = [1, -1, width, -width];
  const route = [width * random.integer(1, height - 2) + random.integer(1, width - 2)];
  for (let [at, way] = [route[0], 1]; height > 2; route.push((at += way))) {
    const open = ways.filter((each) => {
      const to = at + each;
      const isInner = to > width && to < (height - 1) * width && (to + 1) % width > 1;
      return (
        isInner &&
        !route.includes(to) &&
        ways.every((side) => to + side === at || !route.includes(to + side))
      );
    });
    if (open.length === 0) break;
    if (!open.includes(way) || random.integer(0, 9) === 0) way = random.pick(open);
  }
  return route;
}

/** @type {TypedDefinition<{ grid: string[][] }, { player: number, box: number }, string>} */
export default {
  name: '1263',
  title: 'Move a Box',
  summary:
    'Start at S, and push the box B onto the target T in the fewest pushes. # is a wall, and walking is free.',
  fields: [
    {
      name: 'grid',
      type: 'character[][]',
      length: [1, 20],
      innerLength: [1, 20],
      alphabet: '.#SBT',
      rectangular: true,
    },
  ],
  refuse: ({ grid }) =>
    grid
      .flat()
      .filter((cell) => cell !== '.' && cell !== '#')
      .sort()
      .join('') !== 'BST' && 'grid must hold one each of S, B and T, and otherwise only dots and #',
  judge: { name: 'LeetCode 1263', functionName: 'minPushBox' },
  examples: [
    {
      name: 'Round the corner',
      description: 'To turn the box, walk round it.',
      fields: {
        grid: '[[".",".",".",".","."],["S","B",".",".","."],["#","#",".",".","#"],["#",".",".","T","#"]]',
      },
    },
  ],
  // Walls at random leave only short ways for the box, so in some grids a long one is dug.
  randomCase(random, size) {
    const [height, width] = [
      random.integer(1, Math.min(size, 20)),
      random.integer(3, Math.min(size + 2, 20)),
    ];
    const walls = random.pick([0, 1, 2, 3, 3, 4, 10]);
    /** @type {string[]} */
    const cells = Array.from({ length: height * width }, () =>
      random.integer(0, 9) < walls ? '#' : '.',
    );
    const route = winding(random, height, width);
    // To push the box on from a cell, the player gets behind it, by way of a corner if it turns.
    for (let at = 1; at < route.length; at++) {
      const back = route[at - 1] - route[at];
      for (const cell of [route[at], route[at - 1] + back, route[Math.max(at - 2, 0)] + back])
        if (walls === 10) cells[cell] = '.';
    }
    const free = cells.map((_, cell) => cell);
    const marks =
      walls === 10 && route.length > 1 ? [2 * route[0] - route[1], route[0], route.at(-1)] : [];
    for (const [at, mark] of ['S', 'B', 'T'].entries())
      cells[marks[at] ?? free.splice(random.integer(0, free.length - 1), 1)[0]] = mark;
    return { grid: Array.from({ length: height }, () => cells.splice(0, width)) };
  },
  problem({ grid }) {
    // The rows lie end to end, with a wall after each.
    const cells = grid.flatMap((row) => [...row, '#']);
    const target = cells.indexOf('T');
    /** @type {Record<string, number>} */
    const steps = { up: -grid[0].length - 1, down: grid[0].length + 1, left: -1, right: 1 };
    /** @type {(cell: number) => boolean} */
    const isFloor = (cell) => (cells[cell] ?? '#') !== '#';
    return {
      start: { player: cells.indexOf('S'), box: cells.indexOf('B') },
      moves: ({ player, box }) =>
        Object.keys(steps).filter((way) =>
          isFloor((player + steps[way] === box ? box : player) + steps[way]),
        ),
      apply: ({ player, box }, way) => ({
        player: player + steps[way],
        box: player + steps[way] === box ? box + steps[way] : box,
      }),
      cost: ({ player, box }, way) => (player + steps[way] === box ? 1 : 0),
      isGoal: ({ box }) => box === target,
      key: ({ player, box }) => box * cells.length + player,
      keyRange: cells.length ** 2,
    };
  },
  drawState: ({ player, box }, { grid }) =>
    grid.map((row, r) =>
      row.map((cell, c) => {
        const place = r * (row.length + 1) + c;
        return place === player ? '@' : place === box ? 'B' : cell.replace(/[SB]/, '.');
      }),
    ),
};
