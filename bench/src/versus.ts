import { strictEqual } from 'node:assert';
import { race } from './measure';
import { duration, figure, printTable } from './report';

interface Contest {
  work: string;
  baselineName: string;
  rounds?: number;
  /** What both sides must return, so that neither can skip the work. */
  expected: number;
  engine: () => number;
  baseline: () => number;
}

/** Races the engine against a baseline and prints the ratio. */
export function versus({
  work,
  baselineName,
  rounds = 25,
  expected,
  engine,
  baseline,
}: Contest): void {
  const checked = (side: () => number) => () => strictEqual(side(), expected);
  const [ours, theirs] = race(rounds, checked(engine), checked(baseline));
  printTable(
    work,
    ['engine', baselineName, 'ratio'],
    [[duration(ours), duration(theirs), figure(ours / theirs)]],
  );
}
