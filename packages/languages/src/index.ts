export { definedFunctions } from './defined';
export { LANGUAGES, languageOf, type Language, type LanguageName } from './languages';
export { MOST_DETAIL, type Attempt, type Profile, type Solution, type Source } from './solution';
export { headerOf, starterOf } from './starter';
export { targetOf, type Target } from './target';
