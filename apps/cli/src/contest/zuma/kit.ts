import type { Kit } from '../kit';
import accepted from './accepted.cpp';
import readCase from './case.py';
import statement from './statement.tex';

export const kit: Kit = { statement, readCase, accepted };
