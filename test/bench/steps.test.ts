// The steps of a race and the command's decisions around them, on simulated times.

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { mostSerious } from '../../bench/cli/benchmark.js';
import { budgetFor } from '../../bench/cli/budget.js';
import { checkUsage } from '../../bench/cli/flags.js';
import { guardInputFiles } from '../../bench/cli/inputs.js';
import { planTasks } from '../../bench/cli/tasks.js';
import { userFiles } from '../../bench/race/build.js';
import { describeGate } from '../../bench/race/explain.js';
import { snapshotOf } from '../../bench/race/judge/snapshot.js';
import { textsGiven } from '../../bench/race/puzzles.js';
import { raceJob } from '../../bench/race/race.js';
import { asText } from '../../bench/report/format.js';
import { runReport } from '../../bench/report/report.js';
import { formatRuns } from '../../bench/report/save.js';
import { parseRuns } from '../../bench/report/saved-run.js';
import { gateOf } from '../../bench/timing/gate.js';
import { timeInRounds } from '../../bench/timing/rounds.js';
import { scratchProject } from '../support/process.js';
import { LAYOUT_TEXT, RULEBOOK_TEXT } from '../support/samples.js';
import { jobOf, runOf, timing } from './rows.js';

const INPUTS = { layout: LAYOUT_TEXT.trim(), rulebook: RULEBOOK_TEXT.trim() };
const FILES = { files: ['a.js', 'b.js'] };

/** Rows with these times, on a machine where a round takes `seconds`. */
function simulate(times, flags, { seconds = 1, result = 1, samples = {} } = {}) {
  let clock = 0;
  const start = (_, play) => {
    clock += 1000 * seconds;
    return play(async ({ contender }) => ({ takeTurn: async () => [times[contender]] }));
  };
  const steps = {
    rules: { job: 'f' },
    gate: flags.failIfSlower,
    collect: async () =>
      Object.keys(times).map((id) => ({ id, origin: 'named', results: [snapshotOf(result)], ...samples[id] })),
    rowsOf: (passed) => passed.map(({ id }, index) => ({ contender: id, buildsOn: index ? passed[0].id : undefined })),
    time: (rows, _, options) => timeInRounds(rows, start, { ...options, now: () => clock }),
    describeResults: () => [],
  };
  return raceJob(steps, budgetFor({ ...FILES, ...flags }, 1, 0));
}
const outcomeOf = ({ timings, comparisons }) => [timings[0].rounds.length, comparisons[0]?.verdict];

it.each([
  ['a small gap is decided by more rounds', 1.05, {}, {}, [8, 'slower']],
  ['a wide gap needs as many', 9, {}, {}, [8, 'slower']],
  ['--quick decides a wide gap', 9, { quick: true }, {}, [3, 'slower']],
  ['--quick leaves a small gap open', 1.5, { quick: true }, {}, [3, 'undecided']],
  ['a slow machine still gets enough rounds', 1.67, {}, { seconds: 5 }, [8, 'slower']],
  ['--max-time is obeyed', 9, { maxTime: 15 }, { seconds: 5 }, [3, 'undecided']],
  ['an unchecked job gets no more than three', 1.05, {}, { result: Number.NaN }, [3, undefined]],
  ['a gate goes on until it is decided', 1.2, { failIfSlower: 5 }, {}, [8, 'slower']],
])('%s', async (_, time, flags, machine, outcome) => {
  expect(outcomeOf(await simulate({ a: 1, b: time }, flags, machine))).toEqual(outcome);
});

it('says that there were too few rounds, and prints no interval', async () => {
  const reportOf = async (flags, b) =>
    runReport(runOf([{ id: 'race-f', title: 'f', ...(await simulate({ a: 1, b }, flags, { seconds: 5 })) }]))
      .map(asText)
      .join('');
  expect(await reportOf({ maxTime: 15 }, 0.6)).toMatch(/undecided \(too few rounds\): 1.67× as fast\n/);
  expect(await reportOf({ quick: true }, 0.1)).toMatch(/ 10× as fast\n.*Its verdict assumes that/s);
  expect(await reportOf({}, 0.6)).toMatch(/ 1.67× as fast \(1.67 to 1.67\)\n(?!.*assumes)/s);
});

it('times a solver that caches its answers, and compares only the others', async () => {
  const measured = await simulate({ a: 1, b: 2, c: 1e-6 }, {}, { samples: { c: { cachesAnswers: true } } });
  expect(measured).toMatchObject({ timings: { length: 3 }, comparisons: [{ of: 'a', to: 'b' }] });
});

it.each([
  [{ files: [] }, true],
  [{ files: [], all: true, maxTime: 60 }, true],
  [{ ...FILES, quick: true }, true],
  [FILES, undefined],
  [{ files: [], puzzle: 'bugs' }, undefined],
])('with %j, a wide gap decides: %s', (flags, expected) => {
  expect(budgetFor(flags, 1, 0).trustsWideGaps).toBe(expected);
});

it.each([
  [{ call: ['f(1)'] }, /needs a file/],
  [{ ...FILES, chart: 'a.svg' }, /give --sizes/],
  [{ ...FILES, failIfSlower: 5, baseline: 'a.json' }, /does not go with --baseline/],
  [{ ...FILES, layout: 'a.txt' }, /--layout does not go with files/],
  [{ ...FILES, base: 'main' }, /--base takes one file/],
  [{ base: 'main' }, /--base needs a file/],
  [{ solver: ['a.js'] }, /--solver and --command need --puzzle/],
])('refuses %j', (flags, message) => {
  expect(() => checkUsage({ files: [], ...flags })).toThrow(message);
});

describe('a gate', () => {
  const versions = (...times) =>
    jobOf('race-f', ...times.map((time, at) => timing(`v${at}`, time, { buildsOn: at ? 'v0' : undefined })));
  const NOISY = [0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 1.04, 1.04, 1.04, 1.04, 1.04, 1.04];

  it.each([
    ['within the limit', versions(1, NOISY), 'passed'],
    ['too slow in one of two files', versions(1, 1, 2), 'failed'],
    ['too few rounds', versions(1, [1, 1, 1]), 'undecided'],
    ['unchecked', { ...versions(1, 1), comparisons: [], isUnchecked: true }, 'undecided'],
    ['skipped', { ...versions(), skipped: 'why' }, 'undecided'],
    ['different results', { ...versions(), failure: 'why' }, 'failed'],
  ])('on a job that is %s', (_, job, gate) => {
    expect(gateOf(job, 5, {})).toBe(gate);
  });

  it('that passes says only that, and is saved', () => {
    const job = versions(1, NOISY);
    const run = runOf([{ ...job, gate: 'passed', notes: describeGate(job, 5, {}).sentences }]);
    expect(runReport(run).map(asText).join('')).toMatch(
      /^(?!.*(undecided|rounds)).*Passed: v1 is not more than 5% slower than v0.\n+$/s,
    );
    expect(parseRuns(formatRuns([run]))[0].jobs[0].gate).toBe('passed');
  });

  it('that is undecided gives way to every other status but 0', () => {
    expect([0, 1, 3, 4].flatMap((status) => [mostSerious(5, status), mostSerious(status, 5)])).toEqual([
      5, 5, 1, 1, 3, 3, 4, 4,
    ]);
  });
});

it('names files by as much of their paths as tells them apart', () => {
  const paths = ['x/old/lib/index.js', 'x/new/lib/index.js', 'x/pkg/index.js', 'x/a.js', 'x/wasm'];
  const folder = scratchProject(Object.fromEntries(paths.map((path) => [path, ''])));
  expect(
    userFiles(
      paths.map((path) => join(folder, path)),
      ['wasm'],
    ).map(({ file }) => file),
  ).toEqual(['old/lib/index.js', 'new/lib/index.js', 'pkg/index.js', 'a.js', 'x/wasm']);
});

describe('the jobs of a run', () => {
  const idsFor = async (flags) =>
    (await (await planTasks({ files: [], ...flags }, INPUTS))({ isBrowser: true })).map(({ id }) => id);

  it.each([
    [{}, ['solve-bugs', 'solve-fractal', 'ladder-bugs', 'ladder-fractal']],
    [{ chart: 'a.svg' }, ['sweep-bugs', 'sweep-enhance', 'sweep-render']],
    [{ filter: 'COUNT-18,census' }, ['count-18', 'census']],
  ])('with %j are %j', async (flags, ids) => {
    expect(await idsFor(flags)).toEqual(ids);
  });

  it('are listed if the filter matches none', async () => {
    await expect(idsFor({ filter: 'nothing' })).rejects.toThrow(/matches none of: solve-bugs/);
  });
});

describe('an input file that changes during a race of solvers', () => {
  const ORIGINAL = `# mine\r\n${LAYOUT_TEXT}`;

  /** The folder's files after each change has been made and found, and what was said. */
  function after(...changes) {
    const said = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
    const folder = scratchProject({ 'in.txt': ORIGINAL });
    const layout = join(folder, 'in.txt');
    const restore = guardInputFiles({ puzzle: 'bugs', layout }, INPUTS);
    for (const text of changes) {
      if (text === undefined) rmSync(layout);
      else writeFileSync(layout, text);
      restore();
    }
    expect(existsSync(layout)).toBe(true);
    const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
    return [Object.fromEntries(files), said.mock.calls.join()];
  }

  it('is put back if it got a text that the solver was given, or was deleted', () => {
    const given = textsGiven({ puzzle: 'bugs', inputs: INPUTS });
    expect(after(LAYOUT_TEXT, given.at(-1), undefined)).toEqual([
      { 'in.txt': ORIGINAL },
      expect.stringContaining('put back'),
    ]);
  });

  it('has every other text saved beside it first', () => {
    expect(after('edit', 'edit', 'later edit')).toEqual([
      { 'in.txt': ORIGINAL, 'in.txt.changed': 'edit', 'in.txt.changed.2': 'later edit' },
      expect.stringMatching(/in.txt.changed\n.*in.txt.changed.2\n/s),
    ]);
  });
});
