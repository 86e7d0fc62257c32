// The process of a JavaScript solution. The work is done on a thread, whose stack can be made deep.
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { MEMORY_MIB } from '../process/memory';

new Worker(join(__dirname, 'script-worker.js'), {
  workerData: process.argv.slice(2),
  resourceLimits: { maxOldGenerationSizeMb: MEMORY_MIB, stackSizeMb: 64 },
})
  .on('error', (error) => console.error(String(error)))
  .on('exit', (code) => process.exit(code));
