import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** A solution that needs more than this has crashed, as it would on a judge. */
export const MEMORY_MIB = 2048;

/** The memory that a process holds. It is 0 where that cannot be learnt cheaply, as on Windows. */
export function residentMib(pid: number): number {
  try {
    const kib =
      process.platform === 'linux'
        ? /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1]
        : spawnSync('/bin/ps', ['-o', 'rss=', '-p', String(pid)]).stdout.toString();
    return Number(kib ?? 0) / 1024;
  } catch {
    return 0;
  }
}
