import { generateZuma, solveZuma, type ZumaInput } from '@puzzles/core-zuma';
import { createRandom } from '@puzzles/engine';
import { quantile } from '../measure';
import { duration, figure, printTable } from '../report';

const random = createRandom(1);
const COLORS = 'RYBGWPACDEFHIJKLMNOQSTUVXZ0123456789';

/** Ungraded on purpose: the generator passes over what it cannot prove, and this must not. */
function randomBoard(size: number, colors: string): string {
  let board = '';
  while (board.length < size)
    board += random.pick(colors.replace(board.slice(-1), '')).repeat(random.integer(1, 2));
  return board.slice(0, size);
}

const randomHand = (size: number, colors: string): string =>
  Array.from({ length: size }, () => random.pick(colors)).join('');

/** A random hand, from as large as an unlimited one needs to a third more: the hardest kind. */
function tight(size: number): ZumaInput {
  const colors = COLORS.slice(0, random.integer(3, 6));
  const board = randomBoard(size, colors);
  const free = solveZuma({ board, hand: '*' }, { maxNodes: 100_000 });
  const least =
    free.status === 'stopped' ? free.lowerBound : free.status === 'solved' ? free.cost : 0;
  return { board, hand: randomHand(random.integer(least, Math.ceil((least * 4) / 3)), colors) };
}

function row(
  kind: string,
  size: number,
  count: number,
  seconds: number,
  next: () => ZumaInput,
): (string | number)[] {
  const results = Array.from({ length: count }, () =>
    solveZuma(next(), { timeLimitMs: seconds * 1000 }),
  );
  const times = results.map(({ stats }) => stats.elapsedMs);
  const proved = results.filter(({ status }) => status !== 'stopped').length;
  return [
    size,
    kind,
    `${seconds} s`,
    `${proved} of ${count}`,
    duration(quantile(times, 0.5)),
    duration(quantile(times, 1)),
  ];
}

// First, while the process's peak is still this case's own.
const largest = solveZuma(
  { board: randomBoard(1000, COLORS), hand: randomHand(2000, COLORS) },
  { timeLimitMs: 1000 },
);
printTable(
  'Zuma, 1,000 balls, 36 colours, 2,000 in the hand, a 1 s limit (target: 1.5 s, 500 MB)',
  ['result', 'time', 'peak memory'],
  [
    [
      largest.status,
      duration(largest.stats.elapsedMs),
      `${figure(process.resourceUsage().maxRSS / 1024)} MB`,
    ],
  ],
);

const sizes = [
  { size: 50, count: 100, seconds: 1 },
  { size: 100, count: 40, seconds: 5 },
  { size: 200, count: 20, seconds: 10 },
];
const unlimited = (size: number) => () => ({
  board: randomBoard(size, COLORS.slice(0, random.integer(3, 6))),
  hand: '*',
});
printTable(
  'Zuma by size (targets: 97% of 50, 90% of 100, 50% of 200 balls)',
  ['balls', 'hand', 'limit', 'proved', 'median', 'worst'],
  [
    ...sizes.flatMap(({ size, count, seconds }) => {
      const generated = generateZuma({ seed: 1, size });
      return [
        row('generated', size, count, seconds, () => generated.next().value.position),
        row('tight', size, count, seconds, () => tight(size)),
        row('unlimited', size, count, seconds, unlimited(size)),
      ];
    }),
    row('unlimited', 500, 10, 10, unlimited(500)),
    row('unlimited', 1000, 5, 10, unlimited(1000)),
  ],
);
