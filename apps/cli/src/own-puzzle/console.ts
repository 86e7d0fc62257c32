import { Console } from 'node:console';
import { Writable } from 'node:stream';

/** Hands whatever is written to the console to `log`, since stdout is for results alone. */
export function divertConsole(log: (text: string) => void): void {
  const write = (text: string, _encoding: string, done: () => void): void => {
    log(text.replace(/\n$/, ''));
    done();
  };
  globalThis.console = new Console(new Writable({ decodeStrings: false, write }));
}
