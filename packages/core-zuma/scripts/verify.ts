// Holds the solver and each of its bounds to the exhaustive search, on more cases than CI has time
// for, and checks symmetry on boards too large for that.
//   pnpm --filter @puzzles/core-zuma verify [CASES] [SEED]
import { createRandom } from '@puzzles/engine';
import { generateZuma, solveZuma } from '../src';
import { backwardsGame, randomBoard } from '../src/generate/boards';
import { boundsOf } from '../test/bounds-of';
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

// Each kind is as large as the exhaustive search can bear: long boards get few colours or balls.
const KINDS = [
  { share: 0.16, runLength: 3, colors: 'RY', maxSize: 18, maxHand: 5 },
  { share: 0.3, runLength: 3, colors: 'RYB', maxSize: 10, maxHand: 4 },
  { share: 0.03, runLength: 3, colors: 'RYB', maxSize: 17, maxHand: 3 },
  { share: 0.25, runLength: 3, colors: 'RYBG', maxSize: 20, maxHand: 2 },
  { share: 0.1, runLength: 2, colors: 'RYBG', maxSize: 9, maxHand: 4 },
  { share: 0.1, runLength: 4, colors: 'RY', maxSize: 15, maxHand: 5 },
  { share: 0.06, runLength: 5, colors: 'RY', maxSize: 14, maxHand: 4 },
];

for (const { share, runLength, colors, maxSize, maxHand } of KINDS) {
  const seen = new Set<string>();
  const tally = { solvable: 0, splitIsExact: 0, planIsExact: 0 };
  while (seen.size < share * count) {
    const shape = { size: random.integer(4, maxSize), colors, runLength };
    const { board } =
      random.integer(0, 2) > 0
        ? backwardsGame(random, shape)
        : { board: randomBoard(random, shape, random.integer(30, 95)) };
    // A random hand seldom comes close, so start from one that clears the board, and upset it.
    const free = solveZuma({ board, hand: '*', runLength });
    const useful = free.status === 'solved' ? free.moves.map(({ color }) => color) : [];
    if (useful.length > maxHand && random.integer(0, 3) > 0) continue;
    const balls = Array.from(
      { length: random.integer(Math.min(useful.length, maxHand), maxHand) },
      (_, i) => (random.integer(0, 4) > 0 && useful[i]) || random.pick(colors),
    );
    const input = { board, hand: balls.sort().join(''), runLength };
    if (seen.has(`${board} ${input.hand}`)) continue;
    seen.add(`${board} ${input.hand}`);

    const truth = exhaustive(input);
    const bounds = boundsOf(input);
    if (answerOf(input) !== truth) fail(`the answer is ${truth}`, input);
    if (Math.max(...Object.values(bounds)) > truth) fail('a bound is too high', { input, bounds });
    if (bounds.priced !== bounds.anyPlan) fail('prices changed a bound', { input, bounds });
    tally.solvable += Number(truth < Infinity);
    tally.splitIsExact += Number(bounds.split === truth);
    tally.planIsExact += Number(bounds.anyPlan === truth);
  }
  console.log(
    `runLength ${runLength}, ${colors.length} colours, up to ${maxSize} + ${maxHand} balls:`,
    `${seen.size} distinct cases agree; ${tally.solvable} are solvable;`,
    `the split is exact on ${tally.splitIsExact}, the plan on ${tally.planIsExact}`,
  );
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
