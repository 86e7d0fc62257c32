import { solveZuma } from '@puzzles/core-zuma';
import { createRandom } from '@puzzles/engine';
import { quantile } from '../measure';
import { duration, figure, printTable } from '../report';
import { COLORS, drawCase, randomBoard, randomHand, type Kind } from '../zuma-cases';

const SECONDS = 10;
const random = createRandom(1);

// First, while the process's peak is still this case's own.
const { status, stats } = solveZuma(
  { board: randomBoard(random, 1000, COLORS), hand: randomHand(random, 2000, COLORS) },
  { timeLimitMs: 1000 * SECONDS },
);
printTable(
  'Zuma at its limits: 1,000 balls, 36 colours and 2,000 in the hand',
  ['result', 'time', 'peak memory'],
  [[status, duration(stats.elapsedMs), `${figure(process.resourceUsage().maxRSS / 1024)} MB`]],
);

function row(kind: Kind, count: number): (string | number)[] {
  const results = Array.from({ length: count }, () =>
    solveZuma(drawCase(random, kind), { timeLimitMs: 1000 * SECONDS }),
  );
  const times = results.map((result) => result.stats.elapsedMs);
  return [
    kind.size,
    kind.hand ? 'tight' : '*',
    `${results.filter((result) => result.status !== 'stopped').length} of ${count}`,
    duration(quantile(times, 0.5)),
    duration(quantile(times, 1)),
  ];
}

printTable(
  `Zuma by size: 3 to 6 colours, within ${SECONDS} s`,
  ['balls', 'hand', 'proved', 'median', 'worst'],
  [50, 100, 200, 500].flatMap((size) => [
    row({ size, colors: [3, 6] }, 5000 / size),
    row({ size, colors: [3, 6], hand: [100, 133] }, 5000 / size),
  ]),
);
