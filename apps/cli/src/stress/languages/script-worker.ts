// The driver of JavaScript and TypeScript.
import { openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { workerData } from 'node:worker_threads';
import type { ScriptJob } from './script';
import { loadSolution } from './script-load';

const [jobPath, requestPath, replyPath] = workerData as string[];
const requests = openSync(requestPath, 'r');
const replies = openSync(replyPath, 'w');
const reply = (line: string): void => writeFileSync(replies, `${line.replaceAll('\n', ' ')}\n`);
const buffer = Buffer.alloc(2 ** 16);

/** It blocks, so that what the file's own `main` has left waiting for input never gets its turn. */
function nextRequest(): string | undefined {
  let line = '';
  while (!line.endsWith('\n')) {
    const length = readSync(requests, buffer);
    if (length === 0) return undefined;
    line += buffer.toString('latin1', 0, length);
  }
  return line;
}

async function serve(job: ScriptJob): Promise<void> {
  const profileMs = process.env.PUZZLES_PROFILE_MS;
  const profile = profileMs
    ? await (await import('./script-profile')).openProfiler(job.source.name, Number(profileMs))
    : undefined;
  const solution = await loadSolution(job);
  reply('ready');
  for (let line = nextRequest(); line !== undefined; line = nextRequest()) {
    const values = deserialize(Buffer.from(line, 'base64')) as unknown[];
    reply(JSON.stringify(await (profile ? profile(() => solution(values)) : solution(values))));
  }
  process.exit();
}

// Nobody reads what the solution logs, and in an endless loop it would pile up unsent.
process.stdout.write = process.stderr.write = () => true;
// A promise that never settles is too slow, and must not look like an exit.
setInterval(() => undefined, 2 ** 30);

serve(JSON.parse(readFileSync(jobPath, 'utf8')) as ScriptJob).catch((error: unknown) =>
  reply(error instanceof Error ? error.message : String(error)),
);
