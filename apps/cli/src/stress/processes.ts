import { spawn, spawnSync, type ChildProcess, type StdioOptions } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';

const running = new Set<ChildProcess>();

interface Kin {
  pid: number;
  parent: number;
  session: number;
}

/** Every process, as Linux lists them. Other systems have no such list, and give none. */
function listProcesses(): Kin[] {
  if (process.platform !== 'linux') return [];
  const read = (pid: string): Kin[] => {
    try {
      // The fields after the name, which may itself hold spaces and parentheses: see proc(5).
      const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
      const [, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 4);
      return [{ pid: Number(pid), parent: Number(parent), session: Number(session) }];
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

/** The session that `leader` began, and whatever its members have started. */
function familyOf(leader: number): Set<number> {
  const all = listProcesses();
  const family = new Set(all.filter(({ session }) => session === leader).map(({ pid }) => pid));
  for (const member of family) {
    for (const { pid, parent } of all) if (parent === member) family.add(pid);
  }
  return family;
}

/**
 * Kills the process `leader` and all that it started. Its group is not enough: `timeout` and shells
 * with job control move their children to groups of their own.
 */
export function killFamily(leader: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { stdio: 'ignore' });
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

/** Ends a child with its whole family. Only the first call acts, since an id is used again later. */
export function stopChild(child: ChildProcess): void {
  if (running.delete(child) && child.pid !== undefined) killFamily(child.pid);
}

function stopAll(): void {
  running.forEach(stopChild);
}

/** Starts a child in a session of its own. Nothing in it outlives the child, or this program. */
export function startChild(
  file: string,
  words: readonly string[],
  stdio: StdioOptions,
): ChildProcess {
  if (!process.listeners('exit').includes(stopAll)) {
    process.on('exit', stopAll);
    // Ctrl-\ reaches no other session, and by default ends Node without an `exit` event.
    process.on('SIGQUIT', () => process.exit(128 + constants.signals.SIGQUIT));
  }
  const child = spawn(file, words, {
    stdio,
    detached: process.platform !== 'win32',
    windowsHide: true,
    serialization: 'advanced',
  });
  running.add(child);
  return child.once('exit', () => stopChild(child));
}

/** How a process ended, if that was not well. */
export function describeExit(code: number | null, signal: string | null): string {
  return signal ? `it was killed by ${signal}` : `it exited with code ${code ?? 0}`;
}
