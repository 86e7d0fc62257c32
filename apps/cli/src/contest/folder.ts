import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, type GenerateOptions, type Puzzle } from '@puzzles/engine';
import { plural } from '@puzzles/reporting';
import { trying } from '../files/failure';
import { complain } from '../terminal/print';
import type { Case } from './layout';
import { ACCEPTED, packageOf } from './package';
import { chooseSamples } from './samples';

/** A package is finished by hand, so nothing that is in its folder may be replaced or mixed in. */
function refuseUsed(folder: string): void {
  const earlier =
    existsSync(folder) && trying(`write to ${folder}`, () => readdirSync(folder)).at(0);
  if (earlier)
    throw new InputError(`${folder} already holds ${earlier}; name a new or empty folder`);
}

/** Checks `folder` at once, and gives a function that writes a package of some cases there. */
export function openPackage(
  puzzle: Puzzle,
  folder: string,
  options: GenerateOptions,
): (cases: readonly Case[]) => Promise<void> {
  refuseUsed(folder);
  if (!/^[a-z\d]+$/.test(basename(resolve(folder))))
    complain(
      "warning: judges want only small letters and digits in the name of a package's folder",
    );

  return async (cases) => {
    if (cases.length === 0) throw new InputError('there is no case to put in a package');
    const { samples, secrets } = await chooseSamples(puzzle, options, cases);
    const { files, chores } = await packageOf(puzzle, samples, secrets);
    refuseUsed(folder);
    trying(`write to ${folder}`, () => {
      mkdirSync(join(folder, ACCEPTED), { recursive: true });
      for (const [path, text] of files) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text, { flag: 'wx' });
      }
    });
    const counts = `${plural(samples.length, 'sample')} and ${plural(secrets.length, 'secret case')}`;
    complain([`Wrote ${folder}, with ${counts}. Now:`, ...chores].join('\n- '));
  };
}
