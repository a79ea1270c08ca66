import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { countLit, evolve, formatImage, parseLevels, render, renderWindow } from '../../src/index.js';
import {
  asTerminal,
  BUGS,
  deepgrid,
  expectFailure,
  FRACTAL,
  IS_POSIX,
  json,
  preload,
  scratchFile,
  startDeepgrid,
} from '../support/process.js';
import {
  ENGINES,
  LAYOUT,
  LAYOUT_TEXT,
  REFERENCE,
  ROOT,
  RULEBOOK,
  RULEBOOK_TEXT,
  seededImage,
} from '../support/samples.js';

describe('answers', () => {
  it('are both printed, labelled, with no options', () => {
    expect(deepgrid(BUGS)).toEqual({
      status: 0,
      stdout: 'Part 1, biodiversity of the first repeated layout: 2129920\nPart 2, bugs after 200 minutes: 1922\n',
      stderr: '',
    });
    expect(deepgrid(FRACTAL).stdout).toBe(
      'Part 1, lit pixels after 5 iterations: 134\nPart 2, lit pixels after 18 iterations: 2903654\n',
    );
  });

  it.each(ENGINES)('come as JSON from standard input on the %s engine', (engine) => {
    expect(json(`bugs - --engine ${engine}`, { input: LAYOUT_TEXT })).toEqual({
      biodiversity: 2129920,
      minutes: 200,
      bugs: 1922,
      minDepth: -100,
      maxDepth: 100,
      engine,
    });
    expect(json(`fractal --iterations 0,18 --engine ${engine}`, { input: RULEBOOK_TEXT })).toEqual({
      results: [
        { iterations: 0, size: '3', lit: '5' },
        { iterations: 18, size: '2187', lit: '2903654' },
      ],
      engine,
    });
  });

  it('come from the reference engine where there is no WebAssembly', () => {
    const flags = ['--jitless'];
    expect(json(BUGS, { flags })).toMatchObject({ biodiversity: 2129920, bugs: 1922, engine: 'reference' });
    expect(json(FRACTAL, { flags })).toMatchObject({
      results: [{ lit: '134' }, { lit: '2903654' }],
      engine: 'reference',
    });
    expect(deepgrid(`${BUGS} --engine wasm`, { flags })).toMatchObject({ status: 4, stdout: '' });
  });

  it('are the same on threads', () => {
    expect(json(`${BUGS} --minutes 20000 --threads 3`).bugs).toBe(198445);
  });

  it('show a huge count by its leading digits and length, and in JSON whole', () => {
    const digits = String(countLit(RULEBOOK, 3000));
    expect(deepgrid(`${FRACTAL} --iterations 3e3`).stdout).toContain(
      `${digits.slice(0, 20)}… (${digits.length} digits)`,
    );
    expect(json(`${FRACTAL} --iterations 3e3`).results[0].lit).toBe(digits);
  });

  it('load no option parser when there are no options', () => {
    const flags = preload(`import { createRequire } from 'node:module';
      process.on('exit', () => console.log(Object.keys(createRequire(process.execPath).cache).length))`);
    for (const args of [BUGS, FRACTAL]) expect(deepgrid(args, { flags }).stdout).toMatch(/\n1\n$/);
  });
});

describe('--print', () => {
  it('adds the first repeated layout and the levels by depth', () => {
    const [before, levels] = deepgrid(`${BUGS} --minutes 10 --print`).stdout.split(/(?=Depth -5:)/);
    expect(before).toContain('.....\n.....\n.....\n#....\n.#...\n');
    expect(parseLevels(levels)).toEqual(evolve(LAYOUT, 10, REFERENCE));
    expect(json(`${BUGS} --minutes 0 --print`)).toMatchObject({
      rows: ['.....', '.....', '.....', '#....', '.#...'],
      levels: [{ depth: 0, rows: ['....#', '#..#.', '#.?##', '..#..', '#....'] }],
    });
  });

  it('adds the image of the last iteration listed, or else of iteration 5', () => {
    const image = (iterations) => formatImage(render(RULEBOOK, iterations, REFERENCE));
    expect(deepgrid(`${FRACTAL} --print`).stdout).toContain(`18×18, 134 lit\n${image(5)}\n`);
    expect(json(`${FRACTAL} --iterations 2,17 --print`).rows.join('\n') === image(17)).toBe(true);
  });

  it('takes a window at any depth, and a start from a file or the command line', () => {
    const start = seededImage(4, 1);
    const window = { x: 10n ** 40n, y: 7n, width: 30, height: 4 };
    const rows = formatImage(renderWindow(RULEBOOK, 300, window, { ...REFERENCE, start })).split('\n');
    for (const argument of [scratchFile('start.txt', formatImage(start)), formatImage(start, { separator: '/' })]) {
      expect(json(`${FRACTAL} --iterations 300 --window 1e40,7,30,4 --start ${argument}`).rows).toEqual(rows);
    }
  });
});

it.each(['1e6', '1_000_000', '1,000,000', '0.1e7'])('reads %s as a million minutes', (million) => {
  expect(json(`bugs --minutes ${million}`, { input: '.'.repeat(25) }).minutes).toBe(1_000_000);
});

it('takes a list as PowerShell passes it, with spaces', () => {
  const { results } = JSON.parse(deepgrid([...FRACTAL.split(' '), '--iterations', '5 18 1E+2', '--json']).stdout);
  expect(results.map(({ iterations }) => iterations)).toEqual([5, 18, 100]);
});

it('takes a layout as rows joined by /', () => {
  expect(json(`bugs ${LAYOUT_TEXT.trim().replaceAll('\n', '/')}`).bugs).toBe(1922);
});

it('has a version, and help with examples', () => {
  const { version } = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));
  expect(deepgrid('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  for (const command of ['', 'bugs', 'fractal', 'census', 'serve']) {
    expect(deepgrid(`${command} --help`)).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
  }
});

describe('bad input gives one line and exit status 1', () => {
  it('that names the file, the line and the cause', () => {
    const path = scratchFile('mine.txt', LAYOUT_TEXT.replace('#..##', '#.x##'));
    expectFailure(deepgrid(['bugs', path]), 1, `${path}: line 3, column 3: unexpected "x"`);
  });

  it.each([
    ['bugs nowhere.txt', /nowhere.txt: no such file/],
    ['bugs examples', /examples: this is a folder/],
    ['bugs -', /standard input: the input is empty/],
    ['bugs examples/rulebook.txt', /deepgrid fractal/],
    ['fractal examples/layout.txt', /deepgrid bugs/],
    ['fractal examples/two-rules.txt', /block ##\/#\., which iteration 3 needs.*--iterations 2\n/],
    [`${FRACTAL} --start examples/layout.txt`, /layout.txt: .*5×5 cannot be split/],
  ])('for %s', (args, message) => expectFailure(deepgrid(args, { input: '' }), 1, message));

  it('for bytes that are not UTF-8', () => {
    expectFailure(deepgrid('bugs', { input: Buffer.from(`\ufeff${LAYOUT_TEXT}`, 'utf16le') }), 1, /not UTF-8/);
    expectFailure(deepgrid('bugs', { input: Buffer.from(LAYOUT_TEXT, 'utf16le') }), 1, /U\+0000.*UTF-8/);
  });

  it('for two layouts in one file', () => {
    expectFailure(
      deepgrid('bugs', { input: `${LAYOUT_TEXT}\n${LAYOUT_TEXT}` }),
      1,
      /line 7.*seems to hold two layouts/,
    );
  });

  it('for a standard input that never ends', async () => {
    const { child, ended } = startDeepgrid('bugs');
    child.stdin.on('error', () => undefined).write('#'.repeat(2 ** 21));
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('limit of 1 MiB') });
  });
});

describe('bad usage gives one line and exit status 2', () => {
  it.each([
    [`${BUGS} --minutes 1.5`, /"1.5" is not a whole number/],
    [`${BUGS} --minutes -3`, /"-3" is not a whole number/],
    [`${BUGS} --minutes 1e8`, /limit of 10,000,000/],
    [`${BUGS} --threads 0`, /threads must be/],
    [`${BUGS} --engine gpu`, /wasm, wasm-wide, reference/],
    [`${BUGS} --trace --explain`, /cannot be used with/],
    [`${BUGS} --spacetime`, /add --png/],
    [`${FRACTAL} --iterations 1,000,000`, /1e6/],
    [`${FRACTAL} --iterations 26 --print`, /2\^30 pixels.*--window/],
    [`${FRACTAL} --window 10,10,9,9`, /size is 18/],
    [`${FRACTAL} --window 1,2,3`, /four numbers/],
    [`${FRACTAL} --iterations 26 --explain`, /limit of 1,048,576 blocks/],
    [`${FRACTAL} --overview 1000 --png -`, /not 1000\n/],
    [`${FRACTAL} --scale 2`, /add --png/],
    ['census --recursive --minutes 1001', /limit of 1,000/],
    ['census --minutes 5', /add --recursive/],
    ['serve --port 70000', /65,535/],
  ])('for %s', (args, message) => expectFailure(deepgrid(args), 2, message));

  it('for a terminal with nothing piped', () => {
    expectFailure(deepgrid('bugs', { flags: asTerminal('stdin') }), 2, /name a file, or pipe/);
  });

  it.each([
    [`${FRACTAL} --iterations 18 --print`, /--window or redirect/],
    [`${FRACTAL} --iterations 18 --trace`, /--window or redirect/],
    [`${FRACTAL} --iterations 15 --explain`, /redirect/],
    [`${BUGS} --minutes 1e7 --print`, /redirect/],
    [`${BUGS} --minutes 1e7 --trace --recursive`, /redirect/],
  ])('for more than 1 MB on a terminal: %s', (args, message) => {
    expectFailure(deepgrid(args, { flags: asTerminal('stdout') }), 2, message);
  });
});

describe('a long run', () => {
  const onWorker = (code) => ({
    flags: preload(`process.once('worker', (worker) => worker.once('message', () => ${code}))`),
  });

  it('takes threads by itself, and ends with status 4 if one dies', () => {
    expectFailure(deepgrid(`${BUGS} --minutes 1e7`, onWorker('worker.terminate()')), 4, /worker thread stopped/);
  });

  it.runIf(IS_POSIX)('ends at Ctrl-C as a shell expects', async () => {
    const { ended } = startDeepgrid(`${BUGS} --minutes 1e7`, onWorker('process.kill(process.pid, "SIGINT")'));
    expect(await ended).toEqual({ status: null, signal: 'SIGINT', stderr: '' });
  });
});
