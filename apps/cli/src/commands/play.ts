import { createInterface } from 'node:readline';
import type { Puzzle } from '@puzzles/engine';
import { formatLine } from '@puzzles/formats';
import { createDraw, generateOptionsOf } from '../generating';
import {
  currentOf,
  describeWin,
  hint,
  move,
  redo,
  restart,
  undo,
  type Game,
  type Reply,
} from '../play/game';
import { entryOf } from '../puzzles';
import { methodOf, positionOf } from '../solving';
import { paintFor } from '../terminal/color';
import { watchInterrupt } from '../terminal/interrupt';
import { print, writeOut } from '../terminal/print';
import { createSolver } from '../threads/solver';
import type { Flags } from '../usage/flags';
import { plainView } from '../views/plain';
import type { Run } from './run';

const ACTIONS: readonly (readonly [RegExp, (game: Game) => Reply | Promise<Reply>])[] = [
  [/^u(?:ndo)?$/i, undo],
  [/^redo$/i, redo],
  [/^restart$/i, restart],
  [/^h(?:int)?$/i, hint],
];
/** A dealt case is this much of the usual size, so that it can be solved in the head. */
const PLAYABLE_SHARE = 0.6;
const QUIT = /^(?:q|quit|exit)$/i;
const HELP = /^(?:help|\?|)$/i;
const OTHER_WORDS = 'Or: undo (u), redo, restart, hint (h), quit (q).';

/** The case that the arguments give, or else a random one that can be solved. */
async function caseOf(puzzle: Puzzle, words: string[], flags: Flags): Promise<unknown> {
  if (words.length > 0) return positionOf(puzzle, words, flags);
  const { min, default: usual } = puzzle.generator.size;
  const size = Math.max(min, Math.ceil(usual * PLAYABLE_SHARE));
  const options = { ...generateOptionsOf(puzzle, flags), size, solvable: true };
  const [drawn] = await createDraw(puzzle)(options, 1);
  return drawn.position;
}

export const run: Run = async (puzzle, words, flags) => {
  const method = methodOf(flags);
  const given = await caseOf(puzzle, words, flags);
  const view = (await entryOf(puzzle)?.view?.())?.view ?? plainView(puzzle);
  const solver = createSolver(puzzle);
  const game: Game = {
    puzzle,
    start: puzzle.initialState(given),
    steps: [],
    undone: [],
    solve: (position) => solver(position, method),
  };
  const help = `${view.moveHelp} ${OTHER_WORDS}`;

  /** Draws the board, and gives whether the game goes on. */
  async function show(): Promise<boolean> {
    const screen = { paint: paintFor(process.stdout), width: process.stdout.columns || 80 };
    await writeOut(`\n${view.draw(currentOf(game), screen).join('\n')}\n\n`);
    if (!puzzle.isSolved(currentOf(game))) return true;
    print(await describeWin(game));
    return false;
  }

  print(
    `${puzzle.title} ${formatLine(puzzle, given)}`,
    puzzle.summary,
    ...puzzle.notes(given),
    help,
  );
  if (!(await show())) return;

  const interrupt = watchInterrupt();
  const typed = process.stdin.isTTY;
  const lines = createInterface({
    input: process.stdin,
    output: typed ? process.stdout : undefined,
  });
  // On a terminal, readline takes Ctrl-C for itself.
  lines.on('SIGINT', () => process.emit('SIGINT', 'SIGINT'));
  interrupt.addEventListener('abort', () => lines.close());
  const prompt = (): void => {
    lines.setPrompt(`move ${game.steps.length + 1}> `);
    if (!typed || interrupt.aborted) return;
    process.stdin.setRawMode(true);
    lines.prompt();
  };

  prompt();
  for await (const line of lines) {
    const text = line.trim();
    if (interrupt.aborted) return;
    // Until the next prompt, Ctrl-C is a signal again, which a puzzle that hangs cannot swallow.
    if (typed) process.stdin.setRawMode(false);
    // A move comes first: a user's puzzle may well call one `U`.
    let reply = move(game, text);
    if (!reply.changed) {
      if (QUIT.test(text)) return;
      const action = ACTIONS.find(([pattern]) => pattern.test(text))?.[1];
      if (action) reply = await action(game);
      else if (HELP.test(text)) reply = { lines: [help], changed: false };
    }
    if (reply.lines.length > 0) print(...reply.lines);
    if (reply.changed && !(await show())) return;
    prompt();
  }
  if (typed) print('');
};
