import { lstatSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError, type Puzzle } from '@puzzles/engine';
import { languageOf, MOST_DETAIL } from '@puzzles/languages';
import { programDialogue, type Attempt, type Dialogue } from '@puzzles/stress';
import { complain } from '../terminal/print';
import type { OpenContestant } from './contestant';
import { definesFunction, readsInput } from './judge-file';
import { findProgram, installationOf, isExecutable } from './process/path';
import { runToEnd, type Ended } from './process/run';
import { confine, type Sandbox } from './process/sandbox';

/** A case goes before the next one in the same input only if it took under this share of the limit. */
const QUICK_SHARE = 0.1;

function attemptOf(dialogue: Dialogue, ended: Ended, earlier: readonly number[]): Attempt {
  const { isLate, fault, stdout, stderr } = ended;
  if (isLate) return { kind: 'timeLimit' };
  if (fault) return { kind: 'crash', detail: `${fault}\n${stderr.slice(-MOST_DETAIL)}`.trim() };
  const value = dialogue.answerIn(stdout, earlier);
  if (value !== undefined) return { kind: 'answer', value };
  const form = dialogue.formOf(earlier.length + 1);
  return { kind: 'answer', value: stdout.slice(0, MOST_DETAIL), form };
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

/** What a sandbox shows a command: where its program is installed, and what its words name. */
function readsOf(command: readonly string[]): string[] {
  const isPresent = (path: string): boolean => {
    try {
      // A link could lead to any file of the user's.
      return !lstatSync(path).isSymbolicLink();
    } catch {
      return false;
    }
  };
  const [first] = command;
  const program = basename(first) === first ? findProgram(first) : resolve(first);
  if (!program || !isExecutable(program))
    throw new InputError(`cannot run ${first}: it is no program`);
  return [...installationOf(program), ...command.map((word) => resolve(word)).filter(isPresent)];
}

/**
 * A program that is started once a case. If its input may hold several, the case before comes first,
 * which shows what one case leaves behind for the next.
 */
export function commandContestant(
  puzzle: Puzzle,
  command: readonly string[],
  sandbox?: Sandbox,
): OpenContestant {
  if (command[0] === '') throw new InputError('the command is empty');
  const dialogue = programDialogue(puzzle);
  const launch = { command, cwd: process.cwd(), reads: sandbox ? readsOf(command) : [] };
  const { command: confined, ...options } = confine(launch, sandbox);
  let before: { position: unknown; answer: number }[] = [];
  let isFirst = true;
  return {
    async call(position, timeLimitMs) {
      const began = performance.now();
      const input = dialogue.input([...before.map((each) => each.position), position]);
      const ended = await runToEnd(confined, {
        ...options,
        input,
        timeLimitMs,
        keep: 'last',
      }).catch((error: unknown) => {
        if (!(error instanceof InputError) || !/\s/.test(command[0])) throw error;
        const advice = 'give a command and its arguments as separate words';
        throw new InputError(`${error.message} (${advice})`);
      });
      if (isFirst) checkIsProgram(puzzle, command, ended);
      isFirst = false;
      const attempt = attemptOf(
        dialogue,
        ended,
        before.map(({ answer }) => answer),
      );
      const answer = attempt.kind === 'answer' ? attempt.value : undefined;
      const isQuick = performance.now() - began < QUICK_SHARE * timeLimitMs;
      const goesFirst = dialogue.takesSeveral && isQuick && typeof answer === 'number';
      before = goesFirst ? [{ position, answer }] : [];
      return attempt;
    },
    restart: () => void (before = []),
    close: () => undefined,
  };
}
