import { spawnSync } from 'node:child_process';
import { solveCubeRoll } from '@puzzles/core-cuberoll';
import { distanceOf, semiprimeCases } from '../cuberoll-cases';
import { time } from '../measure';
import { duration, figure, printTable } from '../report';

/** What PARI/GP's own clock gives for factoring all of `numbers`, or undefined without `gp`. */
function gpMs(numbers: readonly bigint[]): number | undefined {
  const pass = 'for(i = 1, #v, factor(v[i]))';
  const script = `v = [${numbers.join()}]; ${pass}; t = getwalltime(); ${pass}; print(getwalltime() - t)`;
  const { error, stdout } = spawnSync('gp', ['-q', '-f', '-s', '256M'], {
    input: script,
    encoding: 'utf8',
  });
  if (error) return undefined;
  if (!/^\d+\s*$/.test(stdout)) throw new Error(`gp printed no time: ${stdout}`);
  return Number(stdout);
}

const rows = [
  { size: 18, count: 200, target: 'median about 1 ms, worst 100 ms' },
  { size: 24, count: 100, target: '' },
  { size: 30, count: 50, target: 'within 20 times' },
  { size: 35, count: 20, target: '' },
  { size: 40, count: 20, target: 'within 20 times, worst 10 s' },
].map(({ size, count, target }) => {
  const cases = semiprimeCases(size, count);
  const times = cases.map((position) => time(() => solveCubeRoll(position)));
  const ours = times.reduce((sum, ms) => sum + ms);
  const theirs = gpMs(cases.map(distanceOf));
  return [
    size,
    count,
    duration(ours / count),
    duration(Math.max(...times)),
    theirs === undefined ? 'no gp on PATH' : duration(theirs / count),
    theirs === undefined ? '' : figure(ours / theirs),
    target,
  ];
});
printTable(
  "CubeRoll on balanced semiprimes with little room: the whole solve beside PARI/GP's factor()",
  ['digits', 'cases', 'mean', 'worst', 'gp mean', 'times gp', 'target'],
  rows,
);
