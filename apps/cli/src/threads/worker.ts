import { parentPort, workerData } from 'node:worker_threads';
import { InputError, type Puzzle } from '@puzzles/engine';
import { loadPuzzle } from '../puzzles';
import { performerOf, type Link } from './jobs';
import type { Jobs, Message, Order, ThreadData } from './protocol';

const { source, abortFlag } = workerData as ThreadData;
const send = (message: Message): void => parentPort?.postMessage(message);

const link: Link = {
  signal: {
    get aborted() {
      return Atomics.load(abortFlag, 0) === 1;
    },
  },
  onProgress: (progress) => send({ progress }),
};

function serve(puzzle: Puzzle): void {
  const perform = performerOf(puzzle, link);
  parentPort?.on('message', (order: Order<keyof Jobs>) => {
    try {
      send({ reply: perform(order) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      send({ refusal: error.message });
    }
  });
}

// The port holds messages until it has a listener.
void loadPuzzle(source).then(serve);
