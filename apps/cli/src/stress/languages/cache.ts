// Keeps what a compiler made for later runs. A cache that cannot be used costs only time.
import { createHash, randomUUID } from 'node:crypto';
import { copyFile, lstat, mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const MOST_ENTRIES = 100;
const MOST_IDLE_MS = 30 * 24 * 3600 * 1000;
const ENTRY_NAME = /^[\da-f]{64}$/;
const OTHERS_MAY_WRITE = 0o022;

/** What is in the cache gets run, so nobody else may be able to change it. */
async function isOwn(folder: string): Promise<boolean> {
  const { uid, mode } = await lstat(folder);
  return !process.getuid || (uid === process.getuid() && (mode & OTHERS_MAY_WRITE) === 0);
}

/** Removes the entries that were used longest ago. */
async function prune(root: string): Promise<void> {
  const names = (await readdir(root)).filter((name) => ENTRY_NAME.test(name));
  const entries = await Promise.all(
    names.map(async (name) => ({ name, usedAt: (await stat(join(root, name))).mtimeMs })),
  );
  const stale = entries
    .sort((a, b) => b.usedAt - a.usedAt)
    .filter(({ usedAt }, rank) => rank >= MOST_ENTRIES || Date.now() - usedAt > MOST_IDLE_MS);
  for (const { name } of stale) await rm(join(root, name), { recursive: true, force: true });
}

/** The folder for what is made of `ingredients`, which are plain data. Undefined if there is no cache. */
export async function cacheEntry(ingredients: unknown): Promise<string | undefined> {
  const chosen = process.env.PUZZLES_CACHE;
  const root = chosen ? resolve(chosen) : envPaths('puzzles', { suffix: '' }).cache;
  const entry = join(root, createHash('sha256').update(JSON.stringify(ingredients)).digest('hex'));
  try {
    await mkdir(root, { recursive: true, mode: 0o700 });
    if (!(await isOwn(root))) return undefined;
    const isNew = await mkdir(entry, { recursive: true, mode: 0o700 });
    await (isNew ? prune(root) : utimes(entry, new Date(), new Date()));
    return entry;
  } catch {
    return undefined;
  }
}

/** Copies a file so that no other run sees a part of it. Says whether that worked. */
export async function copyWhole(from: string, to: string): Promise<boolean> {
  const partial = `${to}.${randomUUID()}`;
  try {
    await copyFile(from, partial);
    await rename(partial, to);
    return true;
  } catch {
    await rm(partial, { force: true });
    return false;
  }
}

/** Gets the file at `path` from the cache, or has `make` write it, and keeps it for the next time. */
export async function cached(
  ingredients: unknown,
  path: string,
  make: () => Promise<unknown>,
): Promise<void> {
  const entry = await cacheEntry(ingredients);
  if (entry && (await copyWhole(join(entry, 'made'), path))) return;
  await make();
  if (entry) await copyWhole(path, join(entry, 'made'));
}
