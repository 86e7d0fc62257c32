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
        the same way. Save your solution, unchanged, as <code>{fileNameOf(language)}</code> and run:
      </p>
      <pre>{command}</pre>
      <p>In a clone of the project, the command is:</p>
      <pre>{command.replace('puzzles', 'npm start -s --')}</pre>
      <p>The file needs no imports and no main function. This is the judge’s empty signature:</p>
      <pre>{starterOf(language, targetOf(puzzle))}</pre>
    </div>
  );
}
