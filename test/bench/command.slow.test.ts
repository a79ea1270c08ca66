import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseRuns } from '../../bench/report/saved-run.js';
import { asTerminal, BENCH, node, scratchFile } from '../support/process.js';
import { ROOT } from '../support/samples.js';

/** As the first release saved it. It must open in every later one, so it is never regenerated. */
const SAVED = readFileSync(`${ROOT}test/fixtures/benchmark-v1.json`, 'utf8');

const bench = (args) => node([BENCH, '--quick', ...args.split(' ')]);

it('reports each contender with its first call, median, spread and gain, and its progress on a terminal', () => {
  const { status, stdout, stderr } = node([...asTerminal('stderr'), BENCH, '--quick', '--filter', 'count-18']);
  const times = String.raw` +[\d.]+ [nµm]?s +[\d.]+ [nµm]?s +±\d+%`;
  expect([status, stderr]).toEqual([0, expect.stringContaining('count-18: round 3')]);
  for (const row of [
    `^deepgrid benchmark on .*Node ${process.version} .*\\(V8 `,
    'Loading: ',
    `plain JavaScript${times}\n`,
    `tuned JavaScript${times} +.*as fast as plain JavaScript`,
    `deepgrid’s wasm${times} +.*as fast as tuned JavaScript`,
  ]) {
    expect(stdout).toMatch(new RegExp(row));
  }
});

it('fits one screen without options: both answers from text, and both ladders', () => {
  const { stdout, stderr } = node([BENCH, '--quick']);
  expect(stderr).toBe('');
  expect(stdout.match(/(?<=\[)[\w-]+(?=\]$)/gm)).toEqual([
    'solve-bugs',
    'solve-fractal',
    'ladder-bugs',
    'ladder-fractal',
  ]);
  expect(stdout).toMatch(/^For the bugs, .*plain JavaScript.*\sFor the fractal, /s);
  expect(stdout.match(/→/g)).toHaveLength(6 + 5 + Number(stdout.includes('revectorize')));
  // Undecided ratios take more words, so the count varies by a few lines from run to run.
  expect(stdout.split('\n').length).toBeLessThanOrEqual(55);
});

it('saves a run on the user’s own input as JSON that it can read again', () => {
  const layout = scratchFile('layout.txt', '.##.#/#...#/##..#/.#.##/#.#..');
  const [run] = parseRuns(bench(`--filter peer-bugs-1 --json --layout ${layout}`).stdout);
  expect(run.jobs).toMatchObject([{ id: 'peer-bugs-1', timings: Array(2).fill({ rounds: { length: 3 } }) }]);
  expect(run.inputHash).not.toBe(parseRuns(SAVED)[0].inputHash);
});

it.each([
  ['--puzzle bugs --solver nowhere.js', 1, /nowhere.js: no such file/],
  ['--layout examples/rulebook.txt', 1, /rulebook.txt: line 1/],
  ['--baseline package.json', 1, /package.json: this is not the output of deepgrid-bench/],
  ['--baseline examples/layout.txt', 1, /layout.txt: this is not the output of deepgrid-bench/],
  ["examples/races/life.as.ts --call 'life(8,1)'", 2, /this is a string.*double quotes/],
  ["examples/races/life.as.ts --call 'life(8,", 2, /this is a string.*double quotes/],
])('refuses %s', (args, status, message) => {
  expect(bench(args)).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
});

it('is compared row by row with a baseline of format 1, with a warning about another machine', () => {
  const slow = SAVED.replace(/"median": [^,]+/g, '"median": 1e9').replace(/"cpu": "[^"]+/, '"cpu": "abacus');
  const { stdout, stderr } = bench(`--filter first-repeats --baseline ${scratchFile('saved.json', slow)}`);
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/Against the baseline.*1,000,000 s/s),
    expect.stringContaining('CPU: abacus'),
  ]);
});

describe('--compare', () => {
  const compare = (texts, ...flags) =>
    node([BENCH, '--compare', ...texts.map((text, index) => scratchFile(`${index}.json`, text)), ...flags]);
  const onBun = JSON.stringify({
    ...JSON.parse(SAVED),
    runtime: { name: 'Bun', version: '1.5.0', engine: 'JavaScriptCore' },
  }).replace('0.00046636099243163934', '0.0001');

  it('sets runs side by side, with the verdict of the best wasm first', () => {
    const { stdout } = compare([SAVED, onBun]);
    expect(stdout).toMatch(
      /^Each cell shows .*\n +Node v20.20.2 +Bun 1.5.0\n +first repeat.* 1.07×, undecided +5.0×, faster\n/,
    );
    expect(stdout).toMatch(/0.json: Node v20.20.2.*\n.*1.json: Bun 1.5.0 \(JavaScriptCore\)/);
    expect(stdout).toMatch(/tuned JavaScript +500 ns +500 ns\n +deepgrid’s wasm +466 ns +100 ns\n/);
    expect(stdout).toContain('[sweep-enhance] on Bun');
  });

  it('names UTF-16 as the cause', () => {
    const { status, stderr } = compare([Buffer.from(`\ufeff${SAVED}`, 'utf16le')]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/0.json: .*UTF-16/)]);
  });

  it('draws every run', () => {
    const path = scratchFile('chart.svg');
    compare([SAVED, onBun], '--chart', path);
    expect(readFileSync(path, 'utf8')).toMatch(/enhance by 2×2.*Node v20.20.2.*enhance by 2×2.*Bun 1.5.0/s);
  });

  it.each([[[SAVED]], [[SAVED, onBun]]])('prints Markdown whose tables have even rows: %#', (texts) => {
    const tables = compare(texts, '--markdown')
      .stdout.split('\n\n')
      .filter((block) => block.startsWith('|'));
    expect(tables.length).toBeGreaterThan(3);
    for (const table of tables) {
      expect(table.split('\n')[1]).toMatch(/^(\| ---:? )+\|$/);
      expect(new Set(table.split('\n').map((row) => row.split('|').length)).size).toBe(1);
    }
  });

  it('prints a file’s text as text', () => {
    const hostile = SAVED.replace('AMD EPYC', '\\u001b[2J<b>|');
    expect(compare([hostile]).stdout).toContain('on \\u001b[2J<b>|, 2 cores');
    expect(compare([hostile], '--markdown').stdout).toContain('\\[2J\\<b\\>\\|, 2 cores');
  });
});
