/** What a user's solution did with one case. An answer that is no integer is kept as its text. */
export type Attempt =
  | { kind: 'answer'; value: number | string }
  | { kind: 'crash'; detail: string }
  | { kind: 'timeLimit' };

/** Runs a user's solution on one case. Throws an `InputError` if it cannot be started at all. */
export type Contestant = (position: unknown) => Promise<Attempt>;

/** How much of what a solution prints or throws is kept. */
export const MOST_DETAIL = 2000;
