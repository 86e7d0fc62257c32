import { InputError, type Puzzle } from '@puzzles/engine';
import { formatLine } from '@puzzles/formats';
import { languageOf, MOST_DETAIL } from '@puzzles/languages';
import type { Attempt } from '@puzzles/stress';
import { complain } from '../terminal/print';
import type { OpenContestant } from './contestant';
import { definesFunction, readsInput } from './judge-file';
import { runToEnd, type Ended } from './process/run';

function attemptOf({ isLate, fault, stdout, stderr }: Ended): Attempt {
  if (isLate) return { kind: 'timeLimit' };
  if (fault) return { kind: 'crash', detail: `${fault}\n${stderr.slice(-MOST_DETAIL)}`.trim() };
  const isInteger = /^[+-]?\d{1,15}$/.test(stdout);
  return { kind: 'answer', value: isInteger ? Number(stdout) : stdout.slice(0, MOST_DETAIL) };
}

/** Looks at a command's first run for signs that its file was written for the judge. */
function checkIsProgram(puzzle: Puzzle, command: readonly string[], first: Ended): void {
  const path = command.find((word) => definesFunction(word, puzzle.judge));
  if (path === undefined) return;
  const flag = languageOf(path) ? '--source' : '--language NAME';
  const advice =
    `but it defines ${puzzle.judge.functionName}. ` +
    `To run it as a source file: puzzles ${puzzle.name} stress ${flag} ${path}`;
  const isSilent = !first.fault && first.stdout === '';
  if (isSilent) throw new InputError(`${path} printed nothing, ${advice}`);
  // It may also print its own tests, or crash without the judge's imports. But this is only a guess.
  const isAlone = command.length <= 2;
  if (isAlone && !command.some(readsInput)) {
    complain(`warning: ${path} seems to read no input, ${advice}`);
  }
}

/** A program that is started once a case, reads the plain line and prints an integer. */
export function commandContestant(puzzle: Puzzle, command: readonly string[]): OpenContestant {
  if (command[0] === '') throw new InputError('the command is empty');
  let isFirst = true;
  return {
    async call(position, timeLimitMs) {
      const input = `${formatLine(puzzle, position)}\n`;
      const ended = await runToEnd(command, { input, timeLimitMs, keep: 'last' }).catch(
        (error: unknown) => {
          if (!(error instanceof InputError) || !/\s/.test(command[0])) throw error;
          const advice = 'give a command and its arguments as separate words';
          throw new InputError(`${error.message} (${advice})`);
        },
      );
      if (isFirst) checkIsProgram(puzzle, command, ended);
      isFirst = false;
      return attemptOf(ended);
    },
    restart: () => undefined,
    close: () => undefined,
  };
}
