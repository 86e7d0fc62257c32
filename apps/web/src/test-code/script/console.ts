import { inspect } from 'loupe';
import { print } from '../runner/printed';

const PRINTING = ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table', 'trace'];

const show = (value: unknown): string => (typeof value === 'string' ? value : inspect(value));

/** Sends the console to the page. The browser's own would keep every line, and slow to a halt. */
export function captureConsole(): void {
  const log = (...values: unknown[]): void => print(() => `${values.map(show).join(' ')}\n`);
  for (const name of Object.keys(console)) {
    Reflect.set(console, name, PRINTING.includes(name) ? log : () => undefined);
  }
}
