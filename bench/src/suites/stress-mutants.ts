import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { cubeRoll } from '@puzzles/core-cuberoll';
import { zuma } from '@puzzles/core-zuma';
import { answerOf, createRandom } from '@puzzles/engine';
import type { GeneratedCase, Judge, JudgeExtras, Puzzle } from '@puzzles/engine';
import { mutantsOf } from '../mutants';
import { printTable } from '../report';
import { take } from '../take';

// How many wrong programs does the suite alone catch? The further cases only tell which are wrong.
const FURTHER = 1000;
const TIME_LIMIT_MS = 20_000;

type Case = GeneratedCase<unknown>;

/** Generated cases, and as many mutations of the suite's own, which is where rare ones lie. */
function furtherCases(puzzle: Puzzle, suite: readonly Case[]): Case[] {
  const judge: Judge & JudgeExtras = puzzle.judge;
  const random = createRandom(2);
  // The suite is cheapest first. Cases like its dearest fifth would take most of the time.
  const weightOf = (position: unknown): number => judge.workload?.(position) ?? 0;
  const most = weightOf(suite[Math.floor(0.8 * suite.length)].position);
  const generated = puzzle.generate({ seed: 2, strict: true });
  const cases = take(generated, FURTHER, ({ position }) => weightOf(position) <= most);
  while (cases.length < 2 * FURTHER) {
    const position = judge.mutate?.(random.pick(suite).position, random);
    if (position && weightOf(position) <= most)
      cases.push({ position, expected: answerOf(puzzle.solve(position)) });
  }
  return cases;
}

/** A program that throws fails, and so does one that runs out of time. */
function passes({ judge }: Puzzle, source: string, cases: readonly Case[]): boolean {
  const calls = cases.map(({ position, expected }) => [judge.arguments(position), expected]);
  const test = `calls.every(([values, expected]) => ${judge.functionName}(...values) === expected)`;
  // Inside a function, globals such as Math are looked up once instead of through the context.
  const program = `((Math, Number, Set) => { ${source}; return ${test} })(Math, Number, Set)`;
  try {
    return runInNewContext(program, { calls }, { timeout: TIME_LIMIT_MS }) === true;
  } catch {
    return false;
  }
}

const rows = [];
for (const puzzle of [zuma, cubeRoll] as Puzzle[]) {
  const file = new URL(`../../data/solutions/${puzzle.name}.js`, import.meta.url);
  const source = readFileSync(file, 'utf8').replace(/^\/\/.*\nexport /, '');
  const suite = (await puzzle.judge.loadSuite?.()) ?? [];
  const further = furtherCases(puzzle, suite);
  if (!passes(puzzle, source, [...suite, ...further])) throw new Error(`${file.href} is wrong`);

  const mutants = [...mutantsOf(source)];
  const survivors = mutants.filter((mutant) => passes(puzzle, mutant.source, suite));
  const missed = survivors.filter((mutant) => !passes(puzzle, mutant.source, further));
  for (const { line } of missed) console.log(`Missed in ${puzzle.name}: ${line}`);
  const caught = mutants.length - survivors.length;
  rows.push([puzzle.title, mutants.length, caught + missed.length, caught]);
}

printTable(
  'Mutants of a right solution',
  ['puzzle', 'mutants', 'known to be wrong', 'caught by the suite'],
  rows,
);
