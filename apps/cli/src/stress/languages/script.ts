import { join } from 'node:path';
import { serialize } from 'node:v8';
import { installationOf } from '../process/path';
import { writeFiles } from '../process/scratch';
import type { Adapter, Job } from './adapter';
import { decodeAttempt } from './replies';

/** What the driver of JavaScript and TypeScript is to load. */
export type ScriptJob = Pick<Job, 'source' | 'target'>;

export const prepare: Adapter = ({ source, target, folder }) => {
  writeFiles(folder, { 'job.json': JSON.stringify({ source, target }) });
  const node = process.execPath;
  return Promise.resolve({
    command: [node, join(__dirname, 'script-host.js'), join(folder, 'job.json')],
    reads: [node, ...installationOf(node), __dirname],
    startsAfresh: true,
    hasProfiler: true,
    // Unlike JSON, this carries a bigint.
    encode: (values) => serialize(values).toString('base64'),
    decode: decodeAttempt,
  });
};
