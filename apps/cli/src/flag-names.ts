/** For `scripts/start.js`, which must tell our flags from those of npm. */
import { commandsOf } from './program/commands';
import { loadPuzzle, PUZZLES } from './puzzles';
import { spelled } from './usage/flags';

/** Every flag of every command, as it is typed but without its dashes. */
export async function listFlags(): Promise<string[]> {
  const puzzles = await Promise.all(Object.keys(PUZZLES).map(loadPuzzle));
  const flags = puzzles.flatMap(commandsOf).flatMap((command) => command.flags);
  return [...new Set(flags.map(({ name }) => spelled(name)))];
}
