/** The file that each worker of the pool starts from. */
import { workerData } from 'node:worker_threads';
import { worker, workerEmit } from 'workerpool';
import { divertConsole } from '../own-puzzle/console';
import { loadPuzzle } from '../puzzles';
import { jobsOf, type Job, type Request } from './jobs';
import type { Notice, WorkerData } from './messages';

const { source, abortFlag } = workerData as WorkerData;
const notify: (notice: Notice<unknown>) => void = workerEmit;
const signal = {
  get aborted(): boolean {
    return Atomics.load(abortFlag, 0) === 1;
  },
};

divertConsole((log) => notify({ log }));
void loadPuzzle(source).then((puzzle) => {
  const jobs = jobsOf(puzzle, signal);
  worker({
    perform<J extends Job>(job: J, request: Request<J>) {
      notify({ begun: true });
      return jobs[job](request, (report) => notify({ report }));
    },
  });
});
