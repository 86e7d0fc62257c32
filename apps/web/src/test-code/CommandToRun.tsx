import type { Puzzle } from '@puzzles/engine';
import { starterOf, targetOf, type LanguageName } from '@puzzles/languages';
import type { ReactNode } from 'react';
import { commandFor, fileNameOf, languageNamed } from './languages';

interface Props {
  puzzle: Puzzle;
  language: LanguageName;
}

/** What to do for a language that the browser cannot run. */
export function CommandToRun({ puzzle, language }: Props): ReactNode {
  const command = commandFor(puzzle, language);
  return (
    <div className="card command-to-run">
      <p>
        {languageNamed(language).title} needs its compiler, so it is tested on your own computer, in
        the same way. You need that compiler, Node.js 20.19 or later, and{' '}
        <a href={import.meta.env.VITE_SOURCE_URL as string | undefined}>the source of Puzzles</a>.
        Save your solution, unchanged, as <code>{fileNameOf(language)}</code> in the source’s
        folder, and run this there. The first run sets everything up.
      </p>
      <pre>{command.replace('puzzles', 'npm start -s --')}</pre>
      <p>
        To use it from any folder, install the <code>puzzles</code> command from that source:
      </p>
      <pre>
        {['npm run pack', 'npm install -g ./release/puzzles-cli-*.tgz', command].join('\n')}
      </pre>
      <p>The file needs no imports and no main function. This is the judge’s empty signature:</p>
      <pre>{starterOf(language, targetOf(puzzle))}</pre>
    </div>
  );
}
