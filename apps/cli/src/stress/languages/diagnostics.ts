import { headerOf, type Source } from '@puzzles/languages';
import type { Program } from '@puzzles/languages/compiled';
import { plural } from '@puzzles/reporting';
import type { Job } from './adapter';

const MOST_ERRORS = 5;
const LONGEST_ERROR = 300;

/** A user's file, and the program that was made of it. */
type Joined = Job & { program: Program };

/** What is said about a line of a file, as every compiler here prints it. */
const DIAGNOSTIC = /^(?:\.[\\/])?(.+?):(\d+):(?:\d+:)? +(.*)(?:\n.*\n *\^\n +symbol: +(.*))?/gm;
const UNLINKED = /undefined reference to .*/g;
const ASIDE = /^(?:warning|note: (?!to match)|required by|In |in )/;

/** The errors in the user's own lines. If there are none, those elsewhere that explain the failure. */
export function errorsIn(output: string, { source, target, program }: Joined): string[] {
  const all = [...output.matchAll(DIAGNOSTIC)].filter((match) => !ASIDE.test(match[3]));
  const own = all
    .filter((match) => match[1] === program.solution)
    .sort((a, b) => Number(a[2]) - Number(b[2]));
  if (own.length === 0 && all.some((match) => /^driver\./.test(match[1]))) {
    return [`the judge cannot call it as ${headerOf(source.language, target)}`, all[0][3]];
  }
  if (own.length === 0) return output.match(UNLINKED) ?? [];
  const cause = all.find((match) => match[3].includes('error'))?.[3];
  return own.map(({ 2: line, 3: message, 4: symbol }) => {
    // An error inside a template, or at the end of the file, is placed by a remark of its own.
    const whole =
      /^required from|^note:/.test(message) && cause ? `${cause} (${message})` : message;
    return `${source.name}:${line}: ${whole.replace(/^error: /, '')}${symbol ? `: ${symbol}` : ''}`;
  });
}

/** The lines of the user's file that `errors` are in. */
export function linesNamedIn(errors: string[], { name, text }: Source): string[] {
  const lines = text.split(/\r\n?|\n/);
  return errors.flatMap((error) => lines.at(parseInt(error.slice(name.length + 1)) - 1) ?? []);
}

/** The first few errors, indented, one a line. */
export function describeErrors(errors: string[]): string {
  const shown = errors.slice(0, MOST_ERRORS).map((error) => error.slice(0, LONGEST_ERROR));
  const rest = errors.length - shown.length;
  return [...shown, ...(rest > 0 ? [`and ${plural(rest, 'more line')}`] : [])].join('\n  ');
}
