import { EXIT, isLeaving, leave, noteExit } from '../exit';
import { describeFailure } from '../failure';
import { complain, flushed } from '../terminal/print';

async function finish(): Promise<void> {
  await flushed();
  // An input that is still open, or a worker that is still searching, must not keep the process alive.
  leave();
}

function fail(error: unknown): Promise<void> {
  complain(`error: ${describeFailure(error)}`);
  noteExit(EXIT.badInput);
  return finish();
}

/** Runs the program to its end. However that goes wrong, it is one message and never exit code 0. */
export function conclude(program: () => Promise<void>): void {
  process.on('uncaughtException', (error) => void fail(error));
  process.on('exit', (code) => {
    if (isLeaving() || code > 128) return;
    complain('error: the puzzle ended the program, by process.exit or by waiting for ever');
    process.exitCode = EXIT.badInput;
  });
  void program().then(finish, fail);
}
