import type { Printed } from '../runner/printed';

const PRINTING = ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table', 'trace'];

function show(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, part: unknown) => {
      if (part instanceof Map || part instanceof Set) return [...(part as Iterable<unknown>)];
      return typeof part === 'bigint' ? String(part) : part;
    });
  } catch {
    return '[an object that holds itself]';
  }
}

/** Sends the console to `printed`. The browser's own would keep every line, and slow to a halt. */
export function captureConsole(printed: Printed): void {
  const print = (...values: unknown[]): void =>
    printed.add(() => `${values.map(show).join(' ')}\n`);
  for (const name of Object.keys(console)) {
    Reflect.set(console, name, PRINTING.includes(name) ? print : () => undefined);
  }
}
