// Builds the package when it is installed from a checkout or a git URL.
//
// With -g, npm runs this without the development dependencies, and passes --global on to any npm that it starts.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/assemblyscript'))
  run(
    'npm ci --global=false --location=project --include=dev --include=optional --ignore-scripts --no-audit --no-fund',
  );
run('npm run --global=false --location=project build');
