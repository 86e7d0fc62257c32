import { read, write, type Item } from '../store/store';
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

export const ACTIVITY: Item<Activity | undefined> = {
  key: 'activity',
  lasts: 'page',
  initial: undefined,
};

export function isRunningAt(place: Place): boolean {
  return read(ACTIVITY)?.place === place;
}

export function endActivity(reason?: typeof CANCELLED): void {
  read(ACTIVITY)?.controller.abort(reason);
  write(ACTIVITY, undefined);
}

/** Runs a job in place of the current one. */
export async function runActivity(place: Place, label: string, job: Job): Promise<void> {
  endActivity();
  const controller = new AbortController();
  const isCurrent = (): boolean => read(ACTIVITY)?.controller === controller;
  const report = (detail: string): void => write(ACTIVITY, { place, label, detail, controller });
  report('');
  try {
    await job(controller.signal, (detail) => {
      if (isCurrent()) report(detail);
    });
  } finally {
    if (isCurrent()) write(ACTIVITY, undefined);
  }
}
