import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { changeSince, parseRun, warningsAbout } from '../../bench/cli/results.js';
import { BENCH, node, scratchFile } from '../support/process.js';
import { ROOT } from '../support/samples.js';

/** As the first release saved it. It must open in every later one, so it is never regenerated. */
const SAVED = readFileSync(`${ROOT}test/fixtures/benchmark-v1.json`, 'utf8');

const bench = (args) => node([BENCH, '--quick', ...args.split(' ')]);

it('reports each contender with its first call, median, spread and gain', () => {
  const { status, stdout } = bench('--filter first-repeat,count-18');
  const times = String.raw` +[\d.]+ [nµm]?s +[\d.]+ [nµm]?s +±\d+%`;
  expect(status).toBe(0);
  for (const row of [
    `^deepgrid benchmark on .*Node ${process.version}`,
    'Loading: ',
    `reference${times}\n`,
    `twin${times} +algorithm gain`,
    `wasm${times} +wasm gain`,
  ]) {
    expect(stdout).toMatch(new RegExp(row));
  }
});

it('saves a run on the user’s own input as JSON that it can read again', () => {
  const layout = scratchFile('layout.txt', '.##.#/#...#/##..#/.#.##/#.#..');
  const run = parseRun(bench(`--filter peer-bugs --json --layout ${layout}`).stdout);
  expect(run).toMatchObject({
    formatVersion: 1,
    node: process.version,
    jobs: [{ id: 'peer-bugs-1' }, { id: 'peer-bugs-2' }],
  });
  expect(run.inputHash).not.toBe(parseRun(SAVED).inputHash);
});

it('draws a sweep', () => {
  const path = scratchFile('chart.svg');
  expect(bench(`--filter sweep-enhance --chart ${path}`).stdout).toMatch(/486 pixels across/);
  expect(readFileSync(path, 'utf8')).toMatch(/^<svg.*enhance by 2×2 blocks.*>twin</s);
});

it.each([
  ['--filter nothing', 2, /matches none of: first-repeat/],
  ['--layout examples/rulebook.txt', 1, /rulebook.txt: line 1/],
  ['--baseline package.json', 1, /package.json: this is not the output of deepgrid-bench/],
  ['--baseline examples/layout.txt', 1, /layout.txt: this is not the output of deepgrid-bench/],
])('refuses %s', (args, status, message) => {
  expect(bench(args)).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
});

describe('a baseline', () => {
  it('of format version 1 opens whole', () => {
    expect(parseRun(SAVED)).toEqual(JSON.parse(SAVED));
  });

  it('of a later format is refused', () => {
    expect(() => parseRun('{"formatVersion": 99}')).toThrow('needs a newer deepgrid');
  });

  it('is compared row by row, with a warning about another machine', () => {
    const slow = SAVED.replace(/"median": [^,]+/g, '"median": 1e9').replace(/"cpu": "[^"]+/, '"cpu": "abacus');
    const { stdout, stderr } = bench(`--filter first-repeat --baseline ${scratchFile('saved.json', slow)}`);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('faster than the baseline'),
      expect.stringContaining('CPU: abacus'),
    ]);
  });

  it('warns only of what differs', () => {
    const saved = parseRun(SAVED);
    expect(warningsAbout(saved, saved)).toEqual([]);
    expect(warningsAbout(saved, { ...saved, node: 'v99' })).toEqual([expect.stringContaining('Node version')]);
  });

  it.each([
    [1.1, 0, 'same'],
    [1.5, 0, 'slower'],
    [1.5, 0.2, 'same'],
    [0.5, 0.05, 'faster'],
  ])('calls %f times its median, at a spread of %f, %s', (median, spread, verdict) => {
    const baseline = { jobs: [{ id: 'job', timings: [{ contender: 'wasm', median: 1, spread }] }] };
    expect(changeSince(baseline, 'job', { contender: 'wasm', median, spread })).toEqual({ ratio: median, verdict });
  });
});
