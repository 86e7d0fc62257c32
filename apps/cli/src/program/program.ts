import type { Puzzle } from '@puzzles/engine';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { EXIT, noteExit } from '../exit';
import { PUZZLES } from '../puzzles';
import { complain, writeOut } from '../terminal/print';
import { commandsOf } from './commands';
import { exampleArguments, section } from './examples';
import type { Flags } from './flags';

const EXIT_CODES = section('Exit codes', [
  '0  every case was answered (-1 is an answer)',
  '1  check or stress found a mismatch',
  '2  bad input or usage',
  '3  a limit stopped a search',
]);

function overview(puzzles: readonly Puzzle[]): string {
  const examples = puzzles.flatMap((puzzle) =>
    [
      `solve ${exampleArguments(puzzle)[0].words}`,
      'batch cases.csv',
      'stress --module solution.js',
    ].map((words) => `puzzles ${puzzle.name} ${words}`),
  );
  return section('Examples', examples);
}

function addPuzzle(program: Command, puzzle: Puzzle): void {
  const parent = program.command(puzzle.name).description(`${puzzle.title}: ${puzzle.summary}`);
  parent.addHelpText('after', () => overview([puzzle]));
  for (const spec of commandsOf(puzzle)) {
    const command = parent.command(spec.name).description(spec.summary);
    // A case with a value too many gets a message that says what a case is.
    if (spec.usage) command.usage(spec.usage).allowExcessArguments();
    for (const argument of spec.arguments) command.addArgument(argument);
    for (const flag of spec.flags) command.addOption(flag);
    command.addHelpText('after', () => {
      const traps = puzzle.generator.traps.map(
        ({ name, description }) => `${name}: ${description}`,
      );
      const examples = spec
        .examples()
        .map((words) => `puzzles ${puzzle.name} ${spec.name} ${words}`.trim());
      const about = spec.generates && traps.length > 0 ? `${section('Traps', traps)}\n` : '';
      return about + section('Examples', examples);
    });
    command.action(async () => {
      const { run } = await spec.load();
      await run(puzzle, command.args, command.opts<Flags>());
    });
  }
}

/** Reads the command line and runs the command that it names. */
export async function runProgram(words: readonly string[]): Promise<void> {
  const program = new Command('puzzles')
    .usage('<puzzle> <command> [options]')
    .description('Exact puzzle solvers: the proved minimum, with the moves.')
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => void writeOut(text),
      writeErr: (text) => complain(text.replace(/\n$/, '')),
    });

  const [first = '', ...rest] = words;
  const name = first.toLowerCase();
  const isNamed = Object.hasOwn(PUZZLES, name);
  const entries = isNamed ? [PUZZLES[name]] : Object.values(PUZZLES);
  const puzzles = await Promise.all(entries.map((entry) => entry.puzzle()));
  for (const puzzle of puzzles) addPuzzle(program, puzzle);
  program.addHelpText('after', () => {
    const commands = commandsOf(puzzles[0]).map((spec) => `${spec.name.padEnd(9)} ${spec.summary}`);
    return [section('Commands of each puzzle', commands), overview(puzzles), EXIT_CODES].join('\n');
  });

  try {
    await program.parseAsync(isNamed ? [name, ...rest] : words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) noteExit(EXIT.badInput);
  }
}
