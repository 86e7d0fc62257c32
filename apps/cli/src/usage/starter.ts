import { LANGUAGES } from '@puzzles/languages';
import { choice } from './flag-values';
import type { Usage } from './usage';

/** A language, by its name or by the ending of its files. */
export const LANGUAGE = choice(
  LANGUAGES.map(({ name }) => name),
  Object.fromEntries(
    LANGUAGES.flatMap(({ name, extensions }) =>
      extensions.map((ending) => [ending.slice(1), name]),
    ),
  ),
);

export const STARTER_USAGE: Usage = {
  name: 'starter',
  summary: 'print an empty solution, for you to fill in and stress to test',
  words: 'LANGUAGE',
  takes: 'language',
  flags: [],
  examples: () => ['python > solution.py', 'cpp'],
};
