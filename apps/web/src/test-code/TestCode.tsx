import './test-code.css';
import type { Puzzle } from '@puzzles/engine';
import { LANGUAGES, type LanguageName } from '@puzzles/languages';
import type { ReactNode } from 'react';
import { endActivity } from '../shell/activity';
import { useComplaints } from '../shell/Alert';
import { TEXT } from '../store/formats';
import { read } from '../store/store';
import { usePreference } from '../store/usePreference';
import { isOwn, moveCode, slotOf } from './code';
import { CommandToRun } from './CommandToRun';
import { foreignLanguage, IN_BROWSER, languageNamed, runsInBrowser } from './languages';
import { Misplaced } from './Misplaced';
import { Workbench } from './Workbench';

const GROUPS = {
  'In the browser': IN_BROWSER.map(languageNamed),
  'On the command line': LANGUAGES.filter(({ name }) => !runsInBrowser(name)),
};

const LANGUAGE = { key: 'test:language', initial: 'javascript', format: TEXT };

/** Code that was pasted before its language was chosen goes along, unless other code is there. */
function carryCode(puzzle: Puzzle, from: LanguageName, to: LanguageName): void {
  if (!runsInBrowser(from) || !runsInBrowser(to)) return;
  const [source, target] = [slotOf(puzzle, from), slotOf(puzzle, to)];
  const isMisplaced = foreignLanguage(read(source.code), puzzle.judge, from) === to;
  if (isMisplaced && !isOwn(target, read(target.code))) moveCode(source, target);
}

export function TestCode({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const { complain } = useComplaints();
  const [stored, setLanguage] = usePreference(LANGUAGE);
  const { name: language } = languageNamed(stored);

  const choose = (chosen: LanguageName): void => {
    endActivity();
    complain('test');
    carryCode(puzzle, language, chosen);
    setLanguage(chosen);
  };

  return (
    <section className="test-code" aria-labelledby="title">
      <div className="test-head">
        <h1 id="title">Test your code</h1>
        <p>
          Paste a solution of {puzzle.title} as you wrote it for {puzzle.judge.name}. If it is
          wrong, you get a small case on which it fails. Your code stays in this browser.
        </p>
      </div>
      <div className="language">
        <label htmlFor="language">Language</label>
        <select
          id="language"
          value={language}
          onChange={({ target }) => choose(languageNamed(target.value).name)}
        >
          {Object.entries(GROUPS).map(([label, languages]) => (
            <optgroup key={label} label={label}>
              {languages.map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
      {runsInBrowser(language) ? (
        <Workbench key={language} puzzle={puzzle} language={language}>
          <Misplaced puzzle={puzzle} language={language} onLanguage={choose} />
        </Workbench>
      ) : (
        <CommandToRun puzzle={puzzle} language={language} />
      )}
    </section>
  );
}
