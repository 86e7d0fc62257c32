/** The user's code runs as a file with this name and its language's extension. */
export const FILE_STEM = 'solution';

const PLACE = new RegExp(`\\(${FILE_STEM}\\.\\w+:(\\d+)\\)$`);

/** The line of the user's code that a message ends by naming, as in `… (solution.py:7)`. */
export function lineIn(message: string): number | undefined {
  const match = PLACE.exec(message);
  return match ? Number(match[1]) : undefined;
}

/** The message for someone who sees an editor, and no file. */
export function withoutFile(message: string): string {
  return message.replace(PLACE, '(line $1)');
}
