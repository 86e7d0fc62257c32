// `npm run setup`: installs and builds everything.
import { setUp } from './workspace.js';

setUp();
