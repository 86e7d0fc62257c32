import { InputError, type Puzzle } from '@puzzles/engine';
import { formatLine } from '@puzzles/formats';
import { MOST_DETAIL } from '@puzzles/stress';
import type { OpenContestant } from './contestant';
import { definesFunction } from './entrants';
import { runToEnd } from './process/children';

/** A file that is written for the judge prints nothing when it is run as a program. */
function refuseJudgeFile(puzzle: Puzzle, command: readonly string[]): void {
  const path = command.find((word) => definesFunction(word, puzzle.judge));
  if (path === undefined) return;
  const language = /\.\w+$/.test(path) ? '--source' : '--language NAME';
  throw new InputError(
    `${path} printed nothing, but it defines ${puzzle.judge.functionName}. ` +
      `To run it as a source file: puzzles ${puzzle.name} stress ${language} ${path}`,
  );
}

/** A program that is started once a case, reads the plain line and prints an integer. */
export function commandContestant(puzzle: Puzzle, command: readonly string[]): OpenContestant {
  if (command[0] === '') throw new InputError('the command is empty');
  let hasPrinted = false;
  return {
    async call(position, timeLimitMs) {
      const input = `${formatLine(puzzle, position)}\n`;
      const { isLate, fault, stdout, stderr } = await runToEnd(command, {
        input,
        timeLimitMs,
        keep: 'last',
      }).catch((error: unknown) => {
        if (!(error instanceof InputError) || !/\s/.test(command[0])) throw error;
        throw new InputError(
          `${error.message} (give a command and its arguments as separate words)`,
        );
      });
      if (isLate) return { kind: 'timeLimit' };
      if (fault) return { kind: 'crash', detail: `${fault}\n${stderr.slice(-MOST_DETAIL)}`.trim() };
      hasPrinted ||= stdout !== '';
      if (!hasPrinted) refuseJudgeFile(puzzle, command);
      const isInteger = /^[+-]?\d{1,15}$/.test(stdout);
      return { kind: 'answer', value: isInteger ? Number(stdout) : stdout.slice(0, MOST_DETAIL) };
    },
    restart: () => undefined,
    close: () => undefined,
  };
}
