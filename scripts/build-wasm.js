// Compiles each `assembly/NAME.ts` of the package in the current folder, which is AssemblyScript, to
// `assembly/NAME.wasm.js`. That module's default export is the WebAssembly in base64, so a bundler
// takes it like any other code and there is no file to fetch. Arguments are passed on to `asc`.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const COMPILER = join('node_modules', 'assemblyscript', 'bin', 'asc.js');
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];

for (const file of readdirSync('assembly')) {
  if (!file.endsWith('.ts') || file.endsWith('.d.ts')) continue;
  const source = join('assembly', file);
  const binary = source.replace(/\.ts$/, '.wasm');
  const words = [COMPILER, source, ...FLAGS, ...process.argv.slice(2), '--outFile', binary];
  execFileSync(process.execPath, words, { stdio: 'inherit' });
  writeFileSync(`${binary}.js`, `export default '${readFileSync(binary, 'base64')}';\n`);
  rmSync(binary);
}
