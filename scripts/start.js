// `npm start`: sets up, then runs the command line where the user typed it.
import { setUp } from './workspace.js';

setUp('@puzzles/cli');
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../apps/cli/dist/main.js', import.meta.url).href);
