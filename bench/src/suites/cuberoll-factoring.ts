import { spawnSync } from 'node:child_process';
import { solveCubeRoll, type CubeRollPosition } from '@puzzles/core-cuberoll';
import { distanceOf, semiprimeCases } from '../cuberoll-cases';
import { time } from '../measure';
import { duration, figure, printTable } from '../report';

/** Each side solves these before it is timed. Between them, they need every method of factoring. */
const WARM_UP = [...semiprimeCases(17, 20), ...semiprimeCases(26, 60), ...semiprimeCases(42, 1)];

/** What PARI/GP's own clock gives for factoring the distances, or NaN without `gp`. */
function gpMs(cases: readonly CubeRollPosition[]): number {
  const pass = (some: readonly CubeRollPosition[]): string =>
    `foreach([${some.map(distanceOf).join()}], n, factor(n))`;
  const script = `${pass(WARM_UP)}; t = getwalltime(); ${pass(cases)}; print(getwalltime() - t)`;
  const { error, stdout } = spawnSync('gp', ['-q', '-f', '-s', '256M'], {
    input: script,
    encoding: 'utf8',
  });
  if (error) return NaN;
  if (!/^\d+\s*$/.test(stdout)) throw new Error(`gp printed no time: ${stdout}`);
  return Number(stdout);
}

const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each);

for (const position of WARM_UP) solveCubeRoll(position);

const rows = [
  { size: 18, count: 200, turns: 1 },
  { size: 24, count: 200, turns: 2 },
  { size: 27, count: 150, turns: 2 },
  { size: 30, count: 100, turns: 2 },
  { size: 40, count: 10, turns: 2 },
  { size: 50, count: 6, turns: 3 },
  { size: 55, count: 3, turns: 3 },
  { size: 60, count: 2, turns: 2 },
].map(({ size, count, turns }) => {
  const cases = semiprimeCases(size, count);
  const ours: number[] = [];
  let theirs = 0;
  // The sides take turns, so that a change in the machine's load falls on both.
  for (let turn = 0; turn < turns; turn++) {
    const some = cases.filter((_, index) => index % turns === turn);
    ours.push(...some.map((position) => time(() => solveCubeRoll(position))));
    theirs += gpMs(some);
  }
  const hasGp = !Number.isNaN(theirs);
  return [
    size,
    count,
    duration(sum(ours) / count),
    duration(Math.max(...ours)),
    hasGp ? duration(theirs / count) : 'no gp on PATH',
    hasGp ? figure(sum(ours) / theirs) : '',
  ];
});
printTable(
  "CubeRoll on balanced semiprimes with no room: the whole solve beside PARI/GP's factor()",
  ['digits', 'cases', 'mean', 'worst', 'gp mean', 'times gp'],
  rows,
);
