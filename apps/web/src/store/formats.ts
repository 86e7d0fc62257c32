/** How a value is written as text. `parse` may throw, and the value is then the initial one. */
export interface Format<T> {
  parse: (text: string) => T;
  stringify: (value: T) => string;
}

export const TEXT: Format<string> = { parse: String, stringify: String };

function spell(_: string, value: unknown): unknown {
  if (typeof value === 'bigint') return { $bigint: String(value) };
  return typeof value === 'number' && !Number.isFinite(value) ? { $number: String(value) } : value;
}

function revive(_: string, value: { $bigint?: string; $number?: string } | null): unknown {
  if (value?.$bigint !== undefined) return BigInt(value.$bigint);
  return value?.$number === undefined ? value : Number(value.$number);
}

/** JSON, with `undefined` and the numbers that JSON lacks. */
export const DATA: Format<unknown> = {
  parse: (text) => (JSON.parse(text, revive) as { value?: unknown }).value,
  stringify: (value) => JSON.stringify({ value }, spell),
};
