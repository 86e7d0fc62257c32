export { LANGUAGES, languageOf, type Language, type LanguageName } from './languages';
export { MOST_DETAIL, type Attempt, type Solution, type Source, type Target } from './solution';
export { starterOf } from './starter';
