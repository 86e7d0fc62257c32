import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

/** A solution that needs more than this has crashed, as it would on a judge. */
export const MEMORY_MIB = 2048;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** The most that a process has ever held, and likewise each of its descendants. See proc(5). */
function peakKibOnLinux(pid: number): number {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'latin1');
  let kib = 0;
  try {
    kib += Number(/VmHWM:\s*(\d+)/.exec(read('status'))?.[1] ?? 0);
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      kib += sum(numbersIn(read(`task/${thread}/children`)).map(peakKibOnLinux));
    }
  } catch {
    // It has just ended.
  }
  return kib;
}

/** The memory of the process `leader` and of those that it started. It is 0 on Windows. */
export async function usedMib(leader: number): Promise<number> {
  if (process.platform === 'win32') return 0;
  if (process.platform === 'linux') return peakKibOnLinux(leader) / 1024;
  return promisify(execFile)('/bin/ps', ['-o', 'rss=', '-g', String(leader)]).then(
    ({ stdout }) => sum(numbersIn(stdout)) / 1024,
    () => 0,
  );
}
