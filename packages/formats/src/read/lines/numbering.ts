/** Rows that a program has numbered read as valid cases, with every value one place late. */

/** Whether the first values of three or more rows count up from 0 or 1. */
export function areNumbered(rows: readonly { text: string }[]): boolean {
  const numbers = rows.map(({ text }) => Number(/^\s*(\d+)[\s,;|]/.exec(text)?.[1]));
  return rows.length > 2 && numbers[0] <= 1 && numbers.every((one, at) => one === numbers[0] + at);
}

/** The warning for such rows, whose first value is read as `name` all the same. */
export function numberedWarning(name: string): string {
  return `the first values count the rows, but are read as ${name}; if they are an index, give it a column in a header`;
}
