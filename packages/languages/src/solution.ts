/** A user's file. Messages call it by its `name`, which has no folder. */
export interface Source {
  name: string;
  text: string;
}

/** What one call did. An answer that is no integer is kept as its text. */
export type Attempt =
  | { kind: 'answer'; value: number | string }
  | { kind: 'crash'; detail: string }
  /** It needs something that the judge has and this place lacks. */
  | { kind: 'notRun'; reason: string };

/** Where the time of one call goes, as `@puzzles/stress` takes it. */
export interface Profile {
  functions: { name: string; line: number; selfMs: number; calls?: number; recursive: boolean }[];
  finished: boolean;
}

/** A loaded solution, which takes the judge's arguments. It never throws, but it may never end. */
export type Solution = (values: readonly unknown[]) => Promise<Attempt>;

/** How many characters are kept of what a solution returns, prints or throws. */
export const MOST_DETAIL = 2000;

/**
 * The text without what editors and web pages add: a byte order mark, carriage returns, and
 * no-break or zero-width spaces. Every line keeps its number.
 */
export function cleanText(text: string): string {
  return text
    .replace(/[\ufeff\u200b]/g, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ');
}
