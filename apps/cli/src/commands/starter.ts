import { InputError } from '@puzzles/engine';
import { starterOf, targetOf, type LanguageName } from '@puzzles/languages';
import { print } from '../terminal/print';
import { LANGUAGE } from '../usage/starter';
import type { Run } from './run';

export const run: Run = (puzzle, [word = '']) => {
  const language = LANGUAGE.parse(word) as LanguageName | undefined;
  if (!language) throw new InputError(`starter needs a language: ${LANGUAGE.wanted}`);
  print(starterOf(language, targetOf(puzzle)).trimEnd());
};
