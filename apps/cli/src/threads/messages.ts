/** What a worker starts with. */
export interface WorkerData {
  /** What `loadPuzzle` takes. */
  source: string;
  /** Shared memory, since a worker that is searching reads no messages. */
  abortFlag: Int32Array;
}

/** What a worker sends during a job. A `log` is what the puzzle wrote to the console. */
export type Notice<Report> = { begun: true } | { report: Report } | { log: string };
