import { inspect } from 'loupe';
import { print } from '../runner/printed';

const PRINTING = ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table', 'trace'];

/** The library writes zero with a sign, which no console does. */
const stylize = (text: string): string => (text === '+0' ? '0' : text);

const show = (value: unknown): string =>
  typeof value === 'string' ? value : inspect(value, { stylize });

/** Sends the console to the page. The browser's own would keep every line, and slow to a halt. */
export function captureConsole(): void {
  const log = (...values: unknown[]): void => print(() => `${values.map(show).join(' ')}\n`);
  for (const name of Object.keys(console)) {
    Reflect.set(console, name, PRINTING.includes(name) ? log : () => undefined);
  }
}
