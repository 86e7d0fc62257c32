export { LANGUAGES, languageOf, type Language, type LanguageName } from './languages';
export { MOST_DETAIL, type Attempt, type Solution, type Source, type Target } from './solution';
export { headerOf, snakeCase, starterOf } from './starter';
