// `npm run pack [-- FOLDER]`: writes the tarballs of the published packages, by default to release/.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pnpm, root } from './programs.js';
import { setUp } from './workspace.js';

const PUBLISHED = ['--filter=@puzzles/engine', '--filter=@puzzles/core-*', '--filter=@puzzles/cli'];

const [given] = process.argv.slice(2);
const folder = given ? resolve(process.env.INIT_CWD ?? '.', given) : join(root, 'release');
const tarballs = () => readdirSync(folder).filter((file) => /^puzzles-.*\.tgz$/.test(file));

setUp('@puzzles/cli');
mkdirSync(folder, { recursive: true });
// Those of an earlier version would be installed along with these by `release/*.tgz`.
for (const file of tarballs()) rmSync(join(folder, file));
if (!pnpm([...PUBLISHED, 'pack', '--pack-destination', folder], { quiet: true })) process.exit(1);
for (const file of tarballs()) console.log(join(folder, file));
