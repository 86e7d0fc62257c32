export const balls = (count: number): string => `${count} ${count === 1 ? 'ball' : 'balls'}`;

/** A value of the user's, short and on one line. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  return typeof value === 'object' && value !== null ? 'this' : String(value);
}
