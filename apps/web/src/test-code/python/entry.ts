import { InputError } from '@puzzles/engine';
import type { Attempt, Solution } from '@puzzles/languages';
import { loadPython, profilePython } from '@puzzles/languages/python';
import { expose } from 'comlink';
import type { PyodideAPI } from 'pyodide';
import { lineIn } from '../lines';
import { print, resetPrinted } from '../runner/printed';
import type { Runner } from '../runner/runner';
import { createAlarm, type Alarm } from './alarm';
import { bootPython } from './boot';

/** CPython's own default. An exception from much deeper overflows the browser's stack as it is freed. */
const MOST_FRAMES = 1000;

/** Undoes what an earlier solution may have set, and frees what it held. */
const RESET = `
import gc, sys
call = None
sys.modules.pop("solution", None)
gc.enable()
gc.collect()
sys.setrecursionlimit(${MOST_FRAMES})
sys.stdout = sys.stderr = output = open(2, "w", buffering=1, encoding="utf-8", closefd=False)
`;
const FLUSH = 'output.closed or output.flush()';

let pyodide: PyodideAPI;
let alarm: Alarm;
let solution: Solution | undefined;
let fileName: string;

const runPython = (code: string): unknown => pyodide.runPython(code);

/** What ended the interpreter itself. Recursion through C, as in `@cache`, uses the browser's stack. */
function describeFatal(error: unknown): string {
  const isTooDeep = error instanceof Error && /call stack|recursion/i.test(error.message);
  return isTooDeep
    ? 'RecursionError: the recursion is too deep for the browser'
    : `Python itself stopped: ${String(error)}`;
}

const runner: Runner = {
  async boot(name, onDownload) {
    fileName = name;
    pyodide = await bootPython(onDownload);
    alarm = createAlarm(pyodide);
    const decoder = new TextDecoder();
    const write = (bytes: Uint8Array): number => {
      print(() => decoder.decode(bytes));
      return bytes.length;
    };
    // A dying interpreter writes its own stack to descriptor 1, so the user's output goes by 2.
    pyodide.setStdout({ write: (bytes) => bytes.length });
    pyodide.setStderr({ write });
    pyodide.setStdin({ stdin: () => null });
    // The first load imports the judge's modules, which takes seconds on a phone.
    loadPython(runPython, { name, text: 'def empty(): pass' }, { functionName: 'empty' });
    // Pyodide logs a fatal error as a fault of its own, but the verdict tells of it.
    console.error = () => undefined;
  },

  load(source, target) {
    resetPrinted();
    try {
      runPython(RESET);
      solution = loadPython(runPython, source, target);
      runPython(FLUSH);
      return Promise.resolve({});
    } catch (error) {
      const isFatal = !(error instanceof InputError);
      return Promise.resolve({ refusal: isFatal ? describeFatal(error) : error.message, isFatal });
    }
  },

  async call(values, timeLimitMs) {
    if (!solution) throw new Error('no solution is loaded');
    resetPrinted();
    let attempt: Attempt;
    let isFatal = false;
    const began = performance.now();
    alarm.set(timeLimitMs);
    try {
      attempt = await solution(values);
    } catch (error) {
      attempt = { kind: 'crash', detail: describeFatal(error) };
      isFatal = true;
    }
    const isLate = alarm.clear();
    const elapsedMs = performance.now() - began;
    if (!isFatal) runPython(FLUSH);
    if (!isLate && elapsedMs <= timeLimitMs) return { attempt: { ...attempt, elapsedMs }, isFatal };
    const stoppedAt = attempt.kind === 'crash' ? lineIn(attempt.detail) : undefined;
    return { attempt: { kind: 'timeLimit' }, stoppedAt, isFatal };
  },

  profile(values, timeLimitMs) {
    alarm.set(timeLimitMs);
    try {
      return Promise.resolve(profilePython(runPython, fileName, values));
    } finally {
      alarm.clear();
    }
  },
};

expose(runner);
