// Runs the examples in the manual, each page in a folder of its own. A fence's language says how.

import { appendFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { copyOfCheckout } from '../support/checkout.js';
import { decodePng } from '../support/decode.js';
import { expectSame } from '../support/expect.js';
import { PAGES, read } from '../support/manual.js';
import { BENCH, DEEPGRID, node, run, scratchFolder } from '../support/process.js';
import { ROOT } from '../support/samples.js';

/** A project that has deepgrid installed, or a checkout for a page that changes the sources. */
function folderFor(text) {
  const folder = scratchFolder();
  if (text.includes('```diff')) {
    copyOfCheckout(folder);
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    return folder;
  }
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/deepgrid'));
  for (const path of ['node_modules/assemblyscript', 'node_modules/.bin/asc'])
    symlinkSync(join(ROOT, path), join(folder, path));
  return folder;
}

/** A race gets --quick: its times are not tested. */
const COMMANDS = `deepgrid() { node "${DEEPGRID}" "$@"; }
  deepgrid-bench() { case "$*" in *--quick*|*--compare*) node "${BENCH}" "$@";; *) node "${BENCH}" --quick "$@";; esac; }
  git() { command git -c user.name=test -c user.email=test@localhost -c commit.gpgSign=false "$@"; }
  set -o pipefail`;

const RUNNERS = {
  /** A diagram. */
  text() {},

  /** install.test.ts runs `npm start` in a fresh clone, and installs the tarball. .ci/run runs `npm test`. */
  sh(code, _, purpose) {
    const install = `npm pack && npm install -g ./deepgrid-${JSON.parse(read('package.json')).version}.tgz assemblyscript\n`;
    expect(code.replace(/ *#.*/g, '')).toBe(purpose === 'install' ? install : 'npm start\nnpm test\n');
  },

  /** `expression; // => value` is an assertion. */
  js(code, cwd, ...file) {
    if (file.length > 0) return RUNNERS.ts(code, cwd, ...file);
    const checked = code.replace(/^ *(.+); \/\/ => (.+)$/gm, 'assert.deepStrictEqual($1, $2); checks++;');
    const script = `import assert from 'node:assert'; let checks = 0;\n${checked}\nconsole.log(String(checks));`;
    const { stdout, stderr } = node(['--input-type=module', '-e', script], { cwd });
    expect(stdout, stderr).toBe(`${code.match(/; \/\/ => /g).length}\n`);
  },

  /** Each command must print what follows it, where `…` stands for anything. */
  console(code, cwd) {
    for (const [, command, shown] of code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const env = { ...process.env, PATH: dirname(process.execPath) + delimiter + process.env.PATH };
      const { status, stdout, stderr } = run('bash', ['-c', `${COMMANDS}; ${command}`], { cwd, env });
      const pattern = shown.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '.*');
      expect(stdout + stderr, command).toMatch(new RegExp(`^${pattern}$`, 's'));
      expect(status, command).toBe(
        shown.startsWith('deepgrid: ') ? 1 : /^Yours differs|^Failed: |is not the right answer/m.test(shown) ? 3 : 0,
      );
    }
  },

  ts(code, cwd, action, path) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    ({ create: writeFileSync, append: appendFileSync })[action](join(cwd, path), code);
  },

  diff(code, cwd, _, path) {
    const side = (dropped) =>
      code
        .split('\n')
        .flatMap((line) => (line === '' || line[0] === dropped ? [] : line.slice(1)))
        .join('\n');
    const source = readFileSync(join(cwd, path), 'utf8');
    expect(source).toContain(side('+'));
    writeFileSync(join(cwd, path), source.replace(side('+'), side('-')));
  },
};

it.each(PAGES)('%s has examples that do what it says, and the pictures that they draw', (page) => {
  const text = read(page);
  const fences = [...text.matchAll(/^```(.+)\n([\s\S]*?)^```$/gm)];
  expect(text.match(/^```/gm) ?? []).toHaveLength(2 * fences.length);
  const folder = folderFor(text);
  for (const [, info, code] of fences) {
    const [language, ...words] = info.split(' ');
    RUNNERS[language](code, folder, ...words);
  }
  for (const [, name] of text.matchAll(/docs\/images\/((?:spacetime|fractal)\.png)/g)) {
    expectSame(decodePng(join(folder, name)), decodePng(join(ROOT, 'docs/images', name)), name);
  }
});
