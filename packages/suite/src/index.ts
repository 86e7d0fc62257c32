export { extremes, reached, when, type Candidate } from './search/candidate';
export { championsOf, chooseSuite, type Choice } from './search/choose';
export { cover, describeCoverage } from './search/cover';
export { explore, type Exploration } from './search/explore';
export { additionsTo } from './search/grow';
export { deriveSuite, rareCases, spaceOf, type DeriveOptions } from './derive/derive';
export { deriveMistakes } from './mistakes/catalogue';
