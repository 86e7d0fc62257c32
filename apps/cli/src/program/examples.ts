import type { Puzzle } from '@puzzles/engine';
import { formatLine, isSetting } from '@puzzles/formats';
import { flagOf } from './flags';

/** The arguments of the puzzle's own examples, ready for a shell. */
export function exampleArguments(puzzle: Puzzle): { words: string; description: string }[] {
  const settingsOf = (position: unknown): string => {
    const fields = puzzle.format(position);
    return puzzle.fields
      .filter(({ name, default: usual }) => String(fields[name] ?? usual) !== String(usual))
      .filter(isSetting)
      .map(({ name }) => ` ${flagOf(name)} ${String(fields[name])}`)
      .join('');
  };
  return puzzle.examples.map(({ fields, description }) => {
    const position = puzzle.parse(fields);
    const words = formatLine(puzzle, position).replace(/\S*[*?]\S*/g, "'$&'");
    return { words: words + settingsOf(position), description };
  });
}

/** A closing section of a help page. */
export function section(title: string, lines: readonly string[]): string {
  return `\n${title}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
