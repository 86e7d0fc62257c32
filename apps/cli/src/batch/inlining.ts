/**
 * V8's optimising compiler copies small functions into their callers. On a job of a second or so, that
 * takes more CPU time than the solving does, and delays the optimised code until it is hardly needed.
 */
import { setFlagsFromString } from 'node:v8';

let isAllowed = true;

/** Applies to whatever any thread compiles from now on. It changes speed, and never a result. */
export function allowInlining(allowed: boolean): void {
  if (allowed === isAllowed) return;
  isAllowed = allowed;
  setFlagsFromString(allowed ? '--turbo-inlining' : '--no-turbo-inlining');
}
