import { solveCubeRoll, type CubeRollPosition } from '@puzzles/core-cuberoll';
import { createRandom } from '@puzzles/engine';
import { casesOf, randomDigits, semiprimeCases, withNoRoom } from '../cuberoll-cases';
import { median } from '../measure';
import { duration, figure, printTable } from '../report';

function row(size: number, kind: string, cases: CubeRollPosition[], timeLimitMs: number): string[] {
  const results = cases.map((position) => solveCubeRoll(position, { timeLimitMs }));
  const times = results.map(({ stats }) => stats.elapsedMs);
  const proved = results.filter(({ status }) => status !== 'stopped').length;
  return [
    `${size}`,
    kind,
    `${cases.length}`,
    duration(timeLimitMs),
    `${figure((100 * proved) / cases.length)}%`,
    duration(median(times)),
    duration(Math.max(...times)),
  ];
}

const mix = (size: number, count: number): CubeRollPosition[] =>
  casesOf({ seed: size, size, solvable: true }, count);

/** Above 40 digits the generator keeps only what it can grade, so these are drawn blind. */
function blind(size: number, count: number): CubeRollPosition[] {
  const random = createRandom(size);
  return Array.from({ length: count }, () => withNoRoom(randomDigits(random, size)));
}

printTable(
  'CubeRoll by digits in the distance',
  ['digits', 'kind', 'cases', 'limit', 'proved', 'median', 'worst'],
  [
    row(10, 'generated mix', mix(10, 1000), 10_000),
    row(18, 'generated mix', mix(18, 1000), 10_000),
    row(18, 'balanced semiprimes', semiprimeCases(18, 500), 10_000),
    row(30, 'generated mix', mix(30, 300), 10_000),
    row(40, 'generated mix', mix(40, 100), 10_000),
    row(40, 'balanced semiprimes', semiprimeCases(40, 10), 10_000),
    row(100, 'generated mix, little factoring', mix(100, 300), 10_000),
    ...[50, 60, 80, 100].map((size) =>
      row(size, 'random distance, no room', blind(size, 40), 1000),
    ),
  ],
);
