// `node scripts/repository.js OWNER/NAME`: writes the `repository` field of each published package.
// npm's trusted publishing takes a package only from the GitHub repository that this field names.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './programs.js';

const [repository = ''] = process.argv.slice(2);
if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
  console.error('error: name the GitHub repository, as OWNER/NAME');
  process.exit(2);
}

for (const parent of ['packages', 'apps']) {
  for (const name of readdirSync(join(root, parent))) {
    const directory = `${parent}/${name}`;
    const path = join(root, directory, 'package.json');
    const manifest = existsSync(path) && JSON.parse(readFileSync(path, 'utf8'));
    if (!manifest || manifest.private) continue;
    const url = `git+https://github.com/${repository}.git`;
    manifest.repository = { type: 'git', url, directory };
    writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
  }
}
