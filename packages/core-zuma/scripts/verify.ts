// Holds the solver and each of its bounds to the exhaustive search, on more cases than CI has time
// for, and checks symmetry on boards too large for that.
//   pnpm --filter @puzzles/core-zuma verify [CASES] [SEED]
import { createRandom } from '@puzzles/engine';
import { generateZuma, solveZuma } from '../src';
import { backwardsGame, randomBoard } from '../src/generate/boards';
import { boundsOf, METHODS, shortestPlan } from '../test/bounds-of';
import { clears, exhaustive } from '../test/exhaustive';

const [count = 1_000_000, seed = 1] = process.argv.slice(2).map(Number);
const random = createRandom(seed);

function fail(problem: string, input: object): never {
  console.error(`${problem}: ${JSON.stringify(input)}`);
  process.exit(1);
}

function answerOf(input: Parameters<typeof solveZuma>[0]): number | undefined {
  const result = solveZuma(input, { maxNodes: 500_000 });
  if (result.status === 'solved' && !clears(input, result.moves))
    fail('the moves do not replay', input);
  if (result.status === 'stopped') return undefined;
  return result.status === 'solved' ? result.cost : Infinity;
}

/** Every sorted hand of at most `size` balls. */
function handsOf(colors: string, size: number): string[] {
  if (colors === '' || size === 0) return [''];
  return [
    ...handsOf(colors.slice(1), size),
    ...handsOf(colors, size - 1).map((hand) => colors[0] + hand),
  ];
}

/** Checks one case, and returns the truth and the bounds. */
function check(input: { board: string; hand: string; runLength: number }) {
  const truth = exhaustive(input);
  const bounds = boundsOf(input);
  if (answerOf(input) !== truth) fail(`the answer is ${truth}`, input);
  if (Math.max(...Object.values(bounds)) > truth) fail('a bound is too high', { input, bounds });
  for (const [name, method] of Object.entries(METHODS)) {
    if (shortestPlan(input, 'anyPlan', method) !== bounds.plan)
      fail(`${name} changed a bound`, input);
  }
  return { truth, ...bounds };
}

// Each kind is as large as the exhaustive search can bear: long boards get few colours or balls.
// `foreign` is a colour that only the hand has.
const KINDS = [
  { share: 0.2, runLength: 3, colors: 'RY', maxSize: 18, maxHand: 5 },
  { share: 0.02, runLength: 3, colors: 'RY', maxSize: 12, maxHand: 5, foreign: 'G' },
  { share: 0.33, runLength: 3, colors: 'RYB', maxSize: 10, maxHand: 4 },
  { share: 0.02, runLength: 3, colors: 'RYB', maxSize: 17, maxHand: 3 },
  { share: 0.13, runLength: 3, colors: 'RYBG', maxSize: 20, maxHand: 2 },
  { share: 0.12, runLength: 2, colors: 'RYBG', maxSize: 8, maxHand: 4 },
  { share: 0.1, runLength: 4, colors: 'RY', maxSize: 14, maxHand: 5 },
  { share: 0.08, runLength: 5, colors: 'RY', maxSize: 13, maxHand: 4 },
];

for (const { share, runLength, colors, maxSize, maxHand, foreign = '' } of KINDS) {
  const hands = handsOf(colors + foreign, maxHand);
  const boards = new Set<string>();
  const tally = { cases: 0, solvable: 0, splitIsExact: 0, planIsExact: 0 };
  // A kind may run out of boards before it has had its share.
  for (let repeats = 0; tally.cases < share * count && repeats < 10_000; repeats++) {
    const shape = { size: random.integer(4, maxSize), colors, runLength };
    const board =
      random.integer(0, 3) > 0
        ? backwardsGame(random, shape, shape.size / random.integer(1, maxHand)).board
        : randomBoard(random, shape, random.integer(10, 95));
    if (board === '' || boards.has(board)) continue;
    boards.add(board);
    repeats = 0;
    for (const hand of hands) {
      const { truth, fittingSplit, plan } = check({ board, hand, runLength });
      tally.cases++;
      tally.solvable += Number(truth < Infinity);
      tally.splitIsExact += Number(fittingSplit === truth);
      tally.planIsExact += Number(plan === truth);
    }
  }
  const kind = `runLength ${runLength}, ${colors} ${foreign}, up to ${maxSize} + ${maxHand} balls`;
  console.log(`${kind}: all agree, ${JSON.stringify(tally)}`);
}

for (const size of [50, 100, 200]) {
  const cases = generateZuma({ seed, size });
  const total = Math.ceil(count / size / 100);
  for (let done = 0; done < total; done++) {
    const { position, expected } = cases.next().value;
    const rename = (row: string): string =>
      row.replace(/./g, (ball) => '43210'['RYBGW'.indexOf(ball)]);
    const images = [
      { ...position, board: [...position.board].reverse().join('') },
      { ...position, board: rename(position.board), hand: rename(position.hand) },
    ];
    for (const image of images) {
      const answer = answerOf(image);
      if (answer !== undefined && answer !== (expected < 0 ? Infinity : expected))
        fail('symmetry fails', image);
    }
  }
  console.log(`${total} boards of ${size} balls keep their answers when mirrored or recoloured`);
}
