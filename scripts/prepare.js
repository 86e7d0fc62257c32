// Builds the command for `npm install git+...`. pnpm runs this hook too, in the middle of set-up.
import { setUp } from './workspace.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) setUp('@puzzles/cli');
