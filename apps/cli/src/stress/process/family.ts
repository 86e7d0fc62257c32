import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

interface Kin {
  pid: number;
  parent: number;
  /** Its session where the system tells that, and otherwise its process group. */
  circle: number;
}

function listFromProc(): Kin[] {
  const read = (pid: string): Kin[] => {
    try {
      // The fields after the name, which may itself hold spaces and parentheses: see proc(5).
      const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
      const [, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 4);
      return [{ pid: Number(pid), parent: Number(parent), circle: Number(session) }];
    } catch {
      return [];
    }
  };
  try {
    return readdirSync('/proc')
      .filter((name) => /^\d+$/.test(name))
      .flatMap(read);
  } catch {
    return [];
  }
}

function listFromPs(): Kin[] {
  const columns = ['pid=', 'ppid=', 'pgid='].flatMap((column) => ['-o', column]);
  const { stdout, error } = spawnSync('/bin/ps', ['-A', ...columns], { encoding: 'latin1' });
  return [...(error ? '' : stdout).matchAll(/(\d+) +(\d+) +(\d+)/g)].map((row) => {
    const [, pid, parent, circle] = row.map(Number);
    return { pid, parent, circle };
  });
}

/** The session or group that `leader` began, and whatever its members have started. */
function familyOf(leader: number): Set<number> {
  const all = process.platform === 'linux' ? listFromProc() : listFromPs();
  const family = new Set(all.filter(({ circle }) => circle === leader).map(({ pid }) => pid));
  for (const member of family) {
    for (const { pid, parent } of all) if (parent === member) family.add(pid);
  }
  return family;
}

/**
 * Kills the process `leader` and all that it started. Its group is not enough: `timeout` and shells
 * with job control move their children to groups of their own. On Windows the leader must be alive.
 */
export function killFamily(leader: number): void {
  if (process.platform === 'win32') {
    const words = ['/pid', String(leader), '/t', '/f'];
    spawnSync('taskkill', words, { stdio: 'ignore', windowsHide: true });
    return;
  }
  const others = [...familyOf(leader)].filter((pid) => pid !== leader);
  for (const pid of [...others, -leader]) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  }
}
