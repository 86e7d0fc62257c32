import { inspect } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import { MOST_DETAIL, type Attempt } from './contestant';
import { loadSolution } from './load';
import type { Reply } from './module';

const [path, name] = workerData as [string, string];
const send = (reply: Reply): void => parentPort?.postMessage(reply);

/** What was thrown, and the line of the user's file that it came from. */
function crashOf(thrown: unknown): Attempt {
  const isError = thrown instanceof Error;
  const file = path.replace(/^.*[\\/]/, '');
  const frame = isError ? thrown.stack?.split('\n').find((line) => line.includes(`${file}:`)) : '';
  const line = /:(\d+)(?::\d+\)?)?$/.exec(frame ?? '')?.[1];
  const what = isError ? String(thrown).replace(/^Error: /, '') : `it threw ${inspect(thrown)}`;
  return { kind: 'crash', detail: what.slice(0, MOST_DETAIL) + (line ? ` (${file}:${line})` : '') };
}

function answerOf(returned: unknown): Attempt {
  const value = typeof returned === 'bigint' ? Number(returned) : returned;
  const isInteger = typeof value === 'number' && Number.isSafeInteger(value);
  return { kind: 'answer', value: isInteger ? value : inspect(returned).slice(0, MOST_DETAIL) };
}

// Nobody reads what the solution logs, and in an endless loop it would pile up unsent.
process.stdout.write = process.stderr.write = () => true;

loadSolution(path, name).then(
  (solution) => {
    parentPort?.on('message', (values: unknown[]) => {
      void new Promise((resolve) => resolve(solution(...values)))
        .then(answerOf, crashOf)
        .then(send);
    });
    send({ kind: 'loaded' });
  },
  (error: unknown) => send(crashOf(error)),
);
