import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Reply } from './module';
import { killFamily } from './processes';

/** A solution that needs more heap than this has crashed, as it would on a judge. */
const MEMORY_MB = 2048;

const send = (reply: Reply): void => void process.send?.(reply);

const worker = new Worker(join(__dirname, 'module-worker.js'), {
  workerData: process.argv.slice(2),
  resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
});
let fault: string | undefined;
worker.on('message', send);
worker.on('error', (error) => (fault = String(error)));
worker.on('exit', (code) => {
  send({ kind: 'crash', detail: fault ?? `it exited with code ${code} before it answered` });
});

process.on('message', (values) => worker.postMessage(values));
// This thread stays free, so it notices even a parent that was killed outright.
process.on('disconnect', () => killFamily(process.pid));
