// The package as a stranger gets it: installed outside the checkout, from a tarball. A git URL gets a smoke test.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as bundle } from 'rolldown';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CHROMIUM, startBrowser } from '../support/browser.js';
import { copyOfCheckout, succeed } from '../support/checkout.js';
import { linksIn, PAGES } from '../support/manual.js';
import { newFolder, removeFolder, scratchFolder, serve, TSC } from '../support/process.js';
import { findProgram } from '../support/programs.js';
import { LAYOUT_TEXT, ROOT } from '../support/samples.js';

const openPage = await startBrowser();
const home = newFolder();
const repository = join(home, 'repository');
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const tarball = join(home, `deepgrid-${version}.tgz`);
const tool = (name) => join(ROOT, 'node_modules/.bin', name);

const THREADS = `import { evolveParallel } from 'deepgrid/node';
  evolveParallel(1205552, 20_000, { threads: 2 }).then(({ bugs }) => console.log(String(bugs)));`;

/** Each with the arguments that come before a script. */
const RUNTIMES = [
  ['Bun', findProgram('BUN', 'bun')],
  ['Deno', findProgram('DENO', 'deno'), 'run', '--allow-all'],
  ['the newest Node', findProgram('NEWEST_NODE')],
];

beforeAll(() => {
  // A copy, since packing builds anew, and other tests are using the checkout's build.
  copyOfCheckout(repository);
  const git = (...args) =>
    succeed('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args], repository);
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--no-gpg-sign', '--message', 'Copy');
});
afterAll(() => removeFolder(home));

it('solves both puzzles with one command in a fresh clone, and benchmarks with a second', () => {
  expect(succeed('npm', ['start'], repository)).toMatch(/2129920\n.*1922\n.*134\n.*2903654\n$/);
  // The first command has done what `prebench` does.
  const bench = ['run', '--ignore-scripts', 'bench', '--', '--quick', '--filter', 'count-18'];
  expect(succeed('npm', bench, repository)).toContain('as tuned JavaScript');
});

it('packs in a fresh clone, into a tarball that publint and Are The Types Wrong accept', () => {
  succeed('git', ['clone', '--quiet', repository, 'clone'], home);
  succeed('npm', ['pack', '--pack-destination', home], join(home, 'clone'));
  expect(succeed(tool('publint'), ['run', tarball, '--strict'], home)).toContain('All good');
  expect(succeed(tool('attw'), [tarball, '--profile', 'node16'], home)).toContain('deepgrid/pictures');
});

it('installs both commands with -g from a git URL', () => {
  const prefix = join(home, 'global');
  succeed(
    'npm',
    ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', `git+file://${repository}`],
    home,
  );
  expect(succeed(join(prefix, 'bin/deepgrid'), ['bugs', LAYOUT_TEXT.trim().replaceAll('\n', '/')], home)).toContain(
    '1922',
  );
  expect(succeed(join(prefix, 'bin/deepgrid-bench'), ['--quick', '--filter', 'count-18'], home)).toContain('tuned');
});

it('names no registry in its lock file', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

describe('installed from the tarball', () => {
  const project = join(home, 'a project');
  const examples = 'node_modules/deepgrid/examples';
  const bin = (command, args) => succeed(`node_modules/.bin/${command}`, args.split(' '), project);
  const write = (file, content) => writeFileSync(join(project, file), content);
  function runScript(file, content) {
    write(file, content);
    return succeed(process.execPath, [file], project).trim();
  }
  const solve = `solveBugs(${JSON.stringify(LAYOUT_TEXT)}, { engine: 'wasm' }).part2.toString()`;

  beforeAll(() => {
    mkdirSync(project);
    write('package.json', '{ "private": true, "type": "module" }');
    succeed('npm', ['install', '--no-audit', '--no-fund', '--engine-strict', tarball], project);
  });

  it('runs both commands, with threads and pictures', () => {
    expect(bin('deepgrid', `bugs ${examples}/layout.txt --threads 2 --gif bugs.gif`)).toContain('1922');
    expect(bin('deepgrid', `fractal ${examples}/rulebook.txt --png art.png`)).toContain('2903654');
    expect(readdirSync(project)).toEqual(expect.arrayContaining(['bugs.gif', 'art.png']));
  });

  it('runs the benchmark, with its chart and the example that wraps wasm', () => {
    write('saved.json', readFileSync(join(ROOT, 'test/fixtures/benchmark-v1.json')));
    expect(bin('deepgrid-bench', '--compare saved.json --chart chart.svg')).toContain('tuned JavaScript');
    expect(readFileSync(join(project, 'chart.svg'), 'utf8')).toContain('<path');
    expect(bin('deepgrid-bench', `--quick --puzzle bugs --solver ${examples}/solvers/bugs-wasm.js`)).toContain(
      'bugs-wasm.js',
    );
  });

  it('says how to install the compiler, which it does not bring', () => {
    const args = ['--puzzle', 'bugs', '--solver', `${examples}/solvers/bugs.as.ts`];
    expect(() => succeed(join(project, 'node_modules/.bin/deepgrid-bench'), args, project)).toThrow(
      'npm install assemblyscript',
    );
  });

  it('races an example, with the compiler of the project and none of its flags', () => {
    const compiler = join(project, 'node_modules/assemblyscript');
    symlinkSync(join(ROOT, 'node_modules/assemblyscript'), compiler);
    write('asconfig.json', '{ "options": { "maximumMemory": 1 } }');
    onTestFinished(() => [compiler, join(project, 'asconfig.json')].forEach((path) => void rmSync(path)));
    const race = `${examples}/races/lines.as.ts --jobs ${examples}/races/lines-jobs.mjs`;
    const { jobs } = JSON.parse(bin('deepgrid-bench', `--quick --json ${race}`));
    expect(jobs.map(({ id, timings, notes }) => [id, timings[0].isWasm, notes[0]])).toEqual([
      ['race-lines', false, 'The results are the same.'],
    ]);
  });

  it.skipIf(!CHROMIUM)('races TypeScript on Node and in a browser', () => {
    for (const file of ['a.ts', 'b.ts']) write(file, 'export const f = (): string => new Array(300).fill(1).join();');
    const runs = JSON.parse(bin('deepgrid-bench', `--quick --json a.ts b.ts --on node,${CHROMIUM}`));
    expect(runs.map(({ jobs }) => jobs[0].notes[0])).toEqual(Array(2).fill('The results are the same.'));
  });

  it('serves the simulator', async () => {
    const server = await serve(join(project, 'node_modules/.bin/deepgrid'));
    onTestFinished(() => void server.stop());
    expect(await (await fetch(server.address)).text()).toContain('<title>deepgrid</title>');
  });

  it('works through import, with one class of error in all three entry points', () => {
    const script = `
      import { DeepgridError, solveBugs } from 'deepgrid';
      import { evolveParallel } from 'deepgrid/node';
      import { levelsPicture } from 'deepgrid/pictures';
      const errors = await Promise.allSettled([evolveParallel(-1, 1), (async () => levelsPicture())()]);
      console.log(${solve}, errors.every(({ reason }) => reason instanceof DeepgridError).toString());`;
    expect(runScript('import.js', script)).toBe('1922 true');
  });

  it('works through require', () => {
    const script = `
      const { solveBugs } = require('deepgrid');
      require('deepgrid/node').evolveParallel(1205552, 10).then(({ bugs }) => console.log(${solve}, String(bugs)));`;
    expect(runScript('require.cjs', script)).toBe('1922 99');
  });

  it('works through a require that cannot load ES modules, without the globals that Jest’s jsdom hides', () => {
    write(
      'commonjs.cjs',
      `for (const name of ['TextDecoder', 'TextEncoder', 'structuredClone']) delete globalThis[name];
      require('deepgrid/pictures').flatFrames(0)[Symbol.iterator]().next();
      const { DeepgridError, solveBugs } = require('deepgrid');
      const { evolveParallel } = require('deepgrid/node');
      Promise.allSettled([evolveParallel(1205552, 10, { threads: 2 }), evolveParallel(-1, 1)]).then(([right, wrong]) =>
        console.log(${solve}, String(right.value.bugs), String(wrong.reason instanceof DeepgridError)));`,
    );
    expect(succeed(process.execPath, ['--no-experimental-require-module', 'commonjs.cjs'], project)).toBe(
      '1922 99 true\n',
    );
  });

  it.each(['esm', 'cjs'])('runs threads once bundled as %s, away from node_modules', async (format) => {
    write('threads.js', THREADS);
    const file = join(scratchFolder(), format === 'esm' ? 'bundle.mjs' : 'bundle.cjs');
    await bundle({ input: join(project, 'threads.js'), platform: 'node', output: { file, format } });
    expect(succeed(process.execPath, [file], dirname(file))).toBe('198445\n');
  });

  for (const [runtime, program, ...flags] of RUNTIMES) {
    it.skipIf(!program)(`solves both puzzles on ${runtime}, by the commands and by the library`, () => {
      const runOn = (args) => succeed(program, [...flags, ...args.split(' ')], project);
      const command = 'node_modules/deepgrid/dist/deepgrid.cjs';
      expect(runOn(`${command} bugs ${examples}/layout.txt --engine wasm`)).toMatch(/2129920\n.*1922\n$/);
      expect(runOn(`${command} fractal ${examples}/rulebook.txt --engine wasm`)).toMatch(/134\n.*2903654\n$/);
      write(
        'both.js',
        `import { readFileSync } from 'node:fs';
        import { solveBugs, solveFractal } from 'deepgrid';
        console.log(${solve}, String(solveFractal(readFileSync('${examples}/rulebook.txt', 'utf8')).part2));`,
      );
      write('threads.js', THREADS);
      expect([runOn('both.js'), runOn('threads.js')]).toEqual(['1922 2903654\n', '198445\n']);
    });

    it.skipIf(!program)(`writes a whole PNG to a slow FIFO on ${runtime}, and takes a closed pipe as the end`, () => {
      const deepgrid = [program, ...flags, 'node_modules/deepgrid/dist/deepgrid.cjs'].join(' ');
      const draw = `${deepgrid} fractal ${examples}/rulebook.txt --iterations 21 --png`;
      const [fifo, piped, saved] = ['fifo', 'piped.png', 'saved.png'].map((name) => join(scratchFolder(), name));
      const script = `set -eo pipefail
        mkfifo ${fifo}; (sleep 1; cat) < ${fifo} > ${piped} &
        ${draw} ${fifo} > /dev/null; wait; ${draw} ${saved} > /dev/null; cmp ${piped} ${saved}
        ${deepgrid} bugs ${examples}/layout.txt --trace --minutes 1e6 | head -1`;
      expect(succeed('bash', ['-c', script], project)).toBe('Minute 0: biodiversity 1205552\n');
    });

    it.skipIf(!program)(`times each build of a source in AssemblyScript on ${runtime}`, () => {
      const bench = `${ROOT}dist/deepgrid-bench.js --quick --puzzle bugs --filter bugs-1`.split(' ');
      const solver = ['--solver', `${ROOT}examples/solvers/bugs.as.ts`];
      expect(succeed(program, [...flags, ...bench, ...solver], project)).toMatch(
        /as JavaScript .*\n.* as wasm .*\n.* as wasm with the faster flags /,
      );
    });
  }

  it('has every file that its README and manual link to', () => {
    const root = join(project, 'node_modules/deepgrid');
    const links = PAGES.flatMap((page) => linksIn(page)).map((path) => join(root, path));
    expect(links).toContain(join(root, 'docs/images/spacetime.png'));
    expect(links.filter((path) => !existsSync(path))).toEqual([]);
  });

  it('works inside a worker thread', () => {
    const script = `
      import { isMainThread, Worker } from 'node:worker_threads';
      import { solveBugs } from 'deepgrid';
      import { evolveParallel } from 'deepgrid/node';
      if (isMainThread) new Worker(new URL(import.meta.url));
      else console.log(${solve}, String((await evolveParallel(1205552, 10)).bugs));`;
    expect(runScript('worker.js', script)).toBe('1922 99');
  });

  it('loads nothing that only the commands need', () => {
    const hook = `export async function resolve(name, context, next) {
      if (/commander|cli-progress|gifenc|^node:/.test(name)) throw new Error(name);
      return next(name, context);
    }`;
    const script = `
      import { register } from 'node:module';
      register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
      const loads = await Promise.allSettled(['deepgrid', 'deepgrid/pictures', 'commander'].map((name) => import(name)));
      console.log(loads.map(({ status }) => status).join());`;
    expect(runScript('loads.js', script)).toBe('fulfilled,fulfilled,rejected');
  });

  it.each([
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ])('has types under module %s and resolution %s', (module, resolution) => {
    write(
      'types.ts',
      `import { countLit, type ErrorCode, type Levels, parseRulebook } from 'deepgrid';
      import { evolveParallel } from 'deepgrid/node';
      import { levelsPicture, type Picture } from 'deepgrid/pictures';
      export const lit: bigint = countLit(parseRulebook(''), 5, { engine: 'wasm' });
      const levels: Levels = await evolveParallel(1, 2, { threads: 2 });
      export const picture: Picture = levelsPicture(levels);
      // @ts-expect-error
      export const code: ErrorCode = 'no-such-code';`,
    );
    const flags = `--noEmit --strict --target es2022 --module ${module} --moduleResolution ${resolution} types.ts`;
    expect(succeed(process.execPath, [TSC, ...flags.split(' ')], project)).toBe('');
  });

  describe('and built by Vite with no plugin', () => {
    const config = { root: project, configFile: false, logLevel: 'error' };

    beforeAll(async () => {
      write('index.html', '<link rel="icon" href="data:,"><script type="module" src="page.js"></script>');
      write('page.js', `import * as all from 'deepgrid'; globalThis.all = all; document.title = all.${solve};`);
      await build(config);
    });

    it('is under 33 kB gzipped, both wasm modules and every export included', () => {
      const assets = readdirSync(join(project, 'dist/assets'));
      expect(assets).toHaveLength(1);
      expect(gzipSync(readFileSync(join(project, 'dist/assets', assets[0]))).length).toBeLessThan(33_000);
    });

    it.skipIf(!CHROMIUM)('runs in a browser', async () => {
      const host = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
      onTestFinished(() => host.close());
      expect(await (await openPage(host.resolvedUrls.local[0])).title()).toBe('1922');
    });
  });
});
