// npm runs this hook for `npm install git+...`, and pnpm runs it at the end of every install.
import { stamp } from './installation.js';
import { root } from './programs.js';
import { setUp } from './workspace.js';

if (process.env.npm_config_user_agent?.startsWith('pnpm')) stamp(root);
else setUp('@puzzles/cli');
