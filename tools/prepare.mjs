// Builds the package when it is installed from a checkout or a git URL.
//
// To prepare a git URL, npm starts a second `npm install` in a temporary clone, and with -g that one inherits --global.
// So it installs no development dependencies, and it puts a link to the clone where the package is about to be unpacked.

import { execSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const LOCAL = '--global=false --location=project';
const run = (command, cwd) => execSync(command, { cwd, stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/assemblyscript'))
  run(`npm ci ${LOCAL} --include=dev --include=optional --ignore-scripts --no-audit --no-fund`);
// npm runs this script twice in its temporary clone, which does not change in between.
const isTemporaryClone = basename(process.cwd()).startsWith('git-clone');
if (!(isTemporaryClone && existsSync('dist'))) run(`npm run ${LOCAL} build`);
// npm does this only for a command that it has not linked yet.
for (const command of ['dist/deepgrid.cjs', 'dist/deepgrid-bench.js']) chmodSync(command, 0o755);

// The second install still needs its link, and only it has this variable. npm runs this script once more after it.
if (isTemporaryClone && !process.env._PACOTE_NO_PREPARE_) {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'deepgrid');
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
    // The link also took the place of the dependencies, which npm had unpacked there already.
    for (const file of ['package.json', 'package-lock.json']) copyFileSync(file, join(installed, file));
    run(`npm ci ${LOCAL} --prefix . --omit=dev --ignore-scripts --no-audit --no-fund`, installed);
  }
}
