import type { Puzzle } from '@puzzles/engine';
import { definitionWarnings } from '@puzzles/engine/solver';
import { version } from '../../package.json';
import { EXIT, noteExit } from '../exit';
import { unknown } from '../failure';
import { isOwn, isPath, loadPuzzle } from '../puzzles';
import { complain, print } from '../terminal/print';
import type { Usage } from '../usage/usage';
import { commandsOf } from './commands';
import { parseArguments } from './parse';

/** Prints help that was `asked` for, or else shows it as the answer to an incomplete command line. */
async function showHelp(asked: boolean, puzzle?: Puzzle, command?: Usage): Promise<void> {
  const { commandHelp, programHelp, puzzleHelp } = await import('./help');
  const lines = !puzzle
    ? await programHelp()
    : command
      ? commandHelp(puzzle, command)
      : puzzleHelp(puzzle);
  (asked ? print : complain)(lines.join('\n'));
  if (!asked) noteExit(EXIT.badInput);
}

/** `puzzles stress FILE...`, which names no puzzle. */
async function stressAny(args: readonly string[]): Promise<void> {
  const { name, title, functionName } = await (
    await import('./recognise')
  ).recognisePuzzle(args.slice(1));
  complain(`${functionName} belongs to ${title}: running puzzles ${name} stress`);
  return runProgram([name, ...args]);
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
  if (isVersion) {
    print(version);
    return;
  }
  if (named.length === 0) return showHelp(help);

  if (named[0].toLowerCase() === 'stress')
    return help || args.length === 1 ? showHelp(help) : stressAny(args);

  const puzzle = await loadPuzzle(named[0]);
  if (isOwn(puzzle)) for (const text of definitionWarnings(puzzle)) complain(`warning: ${text}`);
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
