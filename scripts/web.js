// `npm run web`: sets up, then serves the production build.
import { pnpm } from './programs.js';
import { setUp } from './workspace.js';

setUp('@puzzles/web');
process.exitCode = pnpm(['--filter=@puzzles/web', 'run', 'preview', ...process.argv.slice(2)])
  ? 0
  : 1;
