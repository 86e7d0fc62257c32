import { proxy, wrap, type Remote } from 'comlink';
import { loadError } from '../../shell/load';
import pythonUrl from '../python/entry.ts?worker&url';
import scriptUrl from '../script/entry.ts?worker&url';
import type { Printed } from './printed';
import type { Runner } from './runner';

/** A kind of worker that runs solutions. */
export interface Runtime {
  title: string;
  url: string;
  /**
   * Whether one worker can serve load after load: each gets a fresh scope, and the worker stops a
   * call at its time limit. That matters for Python, which takes seconds to start.
   */
  isReusable: boolean;
}

export const PYTHON: Runtime = { title: 'Python', url: pythonUrl, isReusable: true };
export const SCRIPT: Runtime = {
  title: 'The JavaScript runner',
  url: scriptUrl,
  isReusable: false,
};

export interface Thread {
  runner: Remote<Runner>;
  /** Fails if the runtime cannot be fetched or started. */
  booted: Promise<void>;
  /** What the solution has printed since the last time. */
  takePrinted(): string;
  end(): void;
}

/** A worker holds on to its memory, so an idle one is kept only while the user is likely to return. */
const IDLE_MS = 5 * 60_000;
const idle = new Map<Runtime, { thread: Thread; timer: ReturnType<typeof setTimeout> }>();

function spawn(
  { title, url }: Runtime,
  fileName: string,
  onDownload: (bytes: number) => void,
): Thread {
  const worker = new Worker(url, { type: 'module' });
  const runner = wrap<Runner>(worker);
  const booted = new Promise<void>((resolve, reject) => {
    const fail = (cause: unknown): void => reject(loadError(title, cause));
    worker.addEventListener('error', (event) => {
      // After the boot, this is a stray timer of the user's code, and no fault of the page.
      event.preventDefault();
      fail(event);
    });
    runner.boot(fileName, proxy(onDownload)).then(resolve, fail);
  });
  const printed: string[] = [];
  worker.addEventListener('message', ({ data }: MessageEvent<Partial<Printed> | null>) => {
    if (typeof data?.printed === 'string') printed.push(data.printed);
  });
  const takePrinted = (): string => printed.splice(0).join('').trimEnd();
  return { runner, booted, takePrinted, end: () => worker.terminate() };
}

/** The idle worker of a runtime, or else a new one. */
export function takeThread(
  runtime: Runtime,
  fileName: string,
  onDownload: (bytes: number) => void,
): Thread {
  const kept = idle.get(runtime);
  idle.delete(runtime);
  clearTimeout(kept?.timer);
  return kept?.thread ?? spawn(runtime, fileName, onDownload);
}

/** Keeps a worker that is running nothing for the next `takeThread`, if it can be used again. */
export function releaseThread(runtime: Runtime, thread: Thread): void {
  if (!runtime.isReusable || idle.has(runtime)) {
    thread.end();
    return;
  }
  const timer = setTimeout(() => {
    idle.delete(runtime);
    thread.end();
  }, IDLE_MS);
  idle.set(runtime, { thread, timer });
}
