// Everything in these reports is promised. After a deliberate change, run `pnpm api`.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { afterAll, expect, test } from 'vitest';
import { root, run, scratch } from '../src/shell';

const drafts = scratch();
afterAll(() => rmSync(drafts, { recursive: true }));

const cores = readdirSync(join(root, 'packages')).filter((name) => name.startsWith('core-'));

const entryPoints = ['engine', ...cores].flatMap((folder) => {
  const { exports } = JSON.parse(
    readFileSync(join(root, 'packages', folder, 'package.json'), 'utf8'),
  );
  return Object.entries(exports)
    .filter(([path]) => path !== './package.json')
    .map(([path, target]) => [folder + path.slice(1), folder, target.import.types]);
});

test.each(entryPoints)('@puzzles/%s exports what its report says', async (path, folder, types) => {
  const name = path.replace('/', '-');
  const projectFolder = join(root, 'packages', folder);
  const entry = join(projectFolder, types);
  const compilerOptions = {
    module: 'esnext',
    moduleResolution: 'bundler',
    lib: ['es2022'],
    types: [],
  };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: drafts,
        reportTempFolder: drafts,
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = true),
  });
  const report = readFileSync(join(drafts, `${name}.api.md`), 'utf8');
  expect(report).toMatch(/^export /m);
  await expect(report).toMatchFileSnapshot(join(projectFolder, `${name}.api.md`));
});

test('@puzzles/cli has the commands and flags that its report says', async () => {
  const help = (...words) =>
    run(root, [process.execPath, 'apps/cli/dist/main.js', ...words, '--help']);
  // One classic stands for every puzzle with typed fields.
  const lines = [...cores.map((core) => core.replace('core-', '')), '752'].flatMap((puzzle) => {
    const commands = /^Commands:\n((?: .*\n)+)/m.exec(help(puzzle))[1].match(/(?<=^ {2})[a-z]+/gm);
    return commands.map((command) => {
      const flags = help(puzzle, command).match(/(?<=^ +(-\w, )?)--[a-z-]+/gm) ?? [];
      return `- \`puzzles ${puzzle} ${command}\`: ${flags.sort().join(' ')}\n`;
    });
  });
  const report = `## Commands and flags of @puzzles/cli\n\n${lines.join('')}`;
  await expect(report).toMatchFileSnapshot(join(root, 'apps/cli/cli.api.md'));
});
