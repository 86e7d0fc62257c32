import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import type { Attempt, Target } from '@puzzles/languages';
import type { Adapter, Submission } from './adapter';

/** What the driver of JavaScript and TypeScript is to load. */
export interface ScriptJob {
  source: Submission;
  target: Target;
}

export const prepare: Adapter = (source, target, folder) => {
  const path = join(folder, 'job.json');
  writeFileSync(path, JSON.stringify({ source, target }));
  return Promise.resolve({
    command: [process.execPath, join(__dirname, 'script-host.js'), path],
    limitsMemory: true,
    // Unlike JSON, this carries a bigint.
    encode: (values) => serialize(values).toString('base64'),
    decode: (reply) => JSON.parse(reply) as Attempt,
  });
};
