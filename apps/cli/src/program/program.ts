import type { Puzzle } from '@puzzles/engine';
import { version } from '../../package.json';
import { EXIT, noteExit } from '../exit';
import { isPath, loadPuzzle, PUZZLES } from '../puzzles';
import { complain, print } from '../terminal/print';
import type { Usage } from '../usage/usage';
import { commandsOf } from './commands';
import { parseArguments, unknown } from './parse';

/** Prints help that was `asked` for, or else shows it as the answer to an incomplete command line. */
async function showHelp(asked: boolean, puzzle?: Puzzle, command?: Usage): Promise<void> {
  const { commandHelp, overview } = await import('./help');
  const puzzles = puzzle
    ? [puzzle]
    : await Promise.all(Object.values(PUZZLES).map((entry) => entry.puzzle()));
  const lines = command ? commandHelp(puzzles[0], command) : overview(puzzles);
  (asked ? print : complain)(lines.join('\n'));
  if (!asked) noteExit(EXIT.badInput);
}

function puzzleNamed(word: string): Promise<Puzzle> {
  if (isPath(word)) return loadPuzzle(word);
  const name = word.toLowerCase();
  if (Object.hasOwn(PUZZLES, name)) return loadPuzzle(name);
  throw unknown('puzzle', word, [...Object.keys(PUZZLES), 'or a file of your own, as ./FILE.js']);
}

/** What a command line asks for, as far as that is known without a puzzle. */
function readRequest(args: readonly string[]): {
  isVersion: boolean;
  help: boolean;
  named: string[];
} {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const isHelp = (word: string, at: number): boolean =>
    word === '--help' || word === '-h' || (word === 'help' && at < 2);
  const help = own.some(isHelp);
  const named = (help ? own.filter((word, at) => !isHelp(word, at)) : args).slice(0, 2);
  return { isVersion: own.includes('--version') || own.includes('-V'), help, named };
}

export const namesOwnPuzzle = (args: readonly string[]): boolean =>
  isPath(readRequest(args).named.at(0) ?? '');

/** Reads the command line and runs the command that it names. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const { isVersion, help, named } = readRequest(args);
  if (isVersion) return print(version);
  if (named.length === 0) return showHelp(help);

  const puzzle = await puzzleNamed(named[0]);
  if (named.length === 1) return showHelp(help, puzzle);

  const commands = commandsOf(puzzle);
  const command = commands.find(({ name }) => name === named[1].toLowerCase());
  if (!command)
    throw unknown(
      'command',
      named[1],
      commands.map(({ name }) => name),
    );
  if (help) return showHelp(true, puzzle, command);

  const { words, flags } = parseArguments(command, args.slice(2));
  const { run } = await command.load();
  return run(puzzle, words, flags);
}
