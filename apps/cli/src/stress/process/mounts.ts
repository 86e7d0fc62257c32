// What a program in the sandbox sees. Its root starts empty, so all that is not named here is absent.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
/** What compilers need of `/etc`, which also holds passwords and keys. */
const SETTINGS = /^(?:alternatives|ld\.so\..*|localtime|crypto-policies|clang.*|java.*|python.*)$/;
/** What is shown of a private folder that has a compiler installed in it. */
const INSTALLED = ['bin', 'lib', 'lib64', 'libexec', 'include', 'pyvenv.cfg'];

/** The files and folders that a program needs besides the system. All paths are absolute. */
export interface Access {
  reads: readonly string[];
  writes?: readonly string[];
}

interface Mount {
  path: string;
  words: string[];
}

/** Shows a path read-only, with an empty folder over each private one inside it. */
function show(path: string, privateFolders: readonly string[]): Mount[] {
  if (!existsSync(path)) return [];
  const real = realpathSync(path);
  if (real === '/') return [];
  if (privateFolders.includes(real)) {
    return INSTALLED.flatMap((part) => show(join(path, part), privateFolders));
  }
  const covers = privateFolders
    .filter((folder) => folder.startsWith(`${real}/`))
    .map((folder) => join(path, relative(real, folder)))
    .map((cover) => ({ path: cover, words: ['--tmpfs', cover] }));
  return [{ path, words: ['--ro-bind', real, path] }, ...covers];
}

/** The arguments of bubblewrap that build the view. `privateFolders` are real paths. */
export function mountsFor(
  { reads, writes = [] }: Access,
  privateFolders: readonly string[],
): string[] {
  const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
  const shown = new Set([...SYSTEM, ...settings.map((name) => `/etc/${name}`), ...reads]);
  const mounts = [
    ...[...shown].flatMap((path) => show(path, privateFolders)),
    ...writes.map((path) => ({ path, words: ['--bind', path, path] })),
  ];
  // A mount hides the earlier ones inside it, so the outer ones come first.
  const ordered = mounts.sort((a, b) => a.path.length - b.path.length);
  const own = ['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'];
  return [...own, ...ordered.flatMap(({ words }) => words)];
}
