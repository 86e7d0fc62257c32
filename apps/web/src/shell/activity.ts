import type { Place } from './Alert';

/** A long job that the user asked for. There is one at a time, so the page has one Cancel. */
export interface Activity {
  place: Place;
  label: string;
  /** Its progress, in words. */
  detail: string;
  controller: AbortController;
}

/** A job tells its progress to `report`, and must end when `signal` is aborted. */
export type Job = (signal: AbortSignal, report: (detail: string) => void) => Promise<void>;

/** The reason of an abort that the user asked for, as against one for a job no longer wanted. */
export const CANCELLED = 'cancelled';

let current: Activity | undefined;
const listeners = new Set<() => void>();

function publish(activity: Activity | undefined): void {
  current = activity;
  for (const listener of listeners) listener();
}

export function currentActivity(): Activity | undefined {
  return current;
}

export function watchActivity(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function endActivity(reason?: typeof CANCELLED): void {
  current?.controller.abort(reason);
  publish(undefined);
}

/** Runs a job in place of the current one. */
export async function runActivity(place: Place, label: string, job: Job): Promise<void> {
  endActivity();
  const controller = new AbortController();
  publish({ place, label, detail: '', controller });
  try {
    await job(controller.signal, (detail) => {
      if (current?.controller === controller) publish({ ...current, detail });
    });
  } finally {
    if (current?.controller === controller) publish(undefined);
  }
}
