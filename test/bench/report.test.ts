import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { browserRuntime } from '../../bench/hosts/runtime.js';
import { sweeps } from '../../bench/jobs/sweeps.js';
import { baselineReport, baselineWarnings, withChanges } from '../../bench/report/baseline.js';
import { sweepChart } from '../../bench/report/chart.js';
import { asMarkdown, asText } from '../../bench/report/format.js';
import { jobReport, runReport } from '../../bench/report/report.js';
import { formatRuns } from '../../bench/report/save.js';
import { parseRuns } from '../../bench/report/saved-run.js';
import { sideBySide } from '../../bench/report/side-by-side.js';
import { leadSentences, sweepReport } from '../../bench/report/sweep.js';
import { speedOf } from '../../bench/report/wording.js';
import { ROOT } from '../support/samples.js';
import { jobOf, runOf, timing } from './rows.js';

const textOf = (sections) => [sections].flat().map(asText).join('');

const threeRows = (id, plain, tuned, wasm) =>
  jobOf(
    id,
    timing('reference', plain, { isWasm: false, label: 'plain' }),
    timing('twin', tuned, { isWasm: false, label: 'tuned', buildsOn: 'reference' }),
    timing('wasm', wasm, { isWasm: true, buildsOn: 'twin' }),
  );
const race = (js, wasm) =>
  jobOf('race-f', timing('a.js', js, { isWasm: false }), timing('a.wasm', wasm, { isWasm: true, buildsOn: 'a.js' }));
const sweepOf = (...times) => ({
  id: 'race-f',
  title: 'f',
  unit: '',
  wasmAheadFrom: null,
  points: times.map((time, index) => ({ ...race(1, time), size: 10 ** (index + 1) })),
});

it('shows each row against the rows that it builds on, with ratios that run one way', () => {
  const rows = textOf(jobReport(threeRows('job', 500, 10, 20))).split('\n');
  expect(rows.slice(2, 5).map((row) => row.replace(/.*%| \(.*?\)/g, '').trim())).toEqual([
    '',
    '50× as fast as plain',
    '0.50× as fast as tuned; 25× as fast as plain',
  ]);
});

it('opens with one sentence for each puzzle', () => {
  expect(
    textOf(runReport(runOf([threeRows('solve-bugs', 400, 8, 1), threeRows('solve-fractal', 9, 1, [1, 1.1, 0.9])]))),
  ).toMatch(
    /^For the bugs, the wasm is 400× as fast as plain JavaScript, and is 8.0× as fast as tuned JavaScript.\nFor the fractal.*undecided.*--max-time/s,
  );
});

it.each([
  ['undecided', 9.4, 0.8, 110, 'undecided: 9.4× as fast (0.80 to 110)'],
  ['same', 1.01, 1, 1.02, 'the same, within 2%'],
  ['slower', 0.5, 0.4, 0.625, '0.50× as fast (0.40 to 0.63)'],
])('words a comparison that is %s', (verdict, ratio, low, high, words) => {
  expect(speedOf({ verdict, ratio, low, high })).toBe(words);
});

it('gives advice once, after the last job, and its commands as code in Markdown', () => {
  const advised = { ...race(1, 3), advice: [['Build it with:', '  asc a_b.ts']] };
  const sections = runReport(runOf([advised, { ...advised, id: 'race-g' }]));
  expect(textOf(sections).match(/race-\w\]|asc a/g)).toEqual(['race-f]', 'race-g]', 'asc a']);
  expect(sections.map(asMarkdown).join('')).toContain('\n\n    asc a_b.ts\n');
});

it.each([
  [[3, 2, 0.5, 0.5], 'The lead changes from JavaScript to wasm between size 100 and size 1,000.'],
  [
    [3, 1, 0.5, 3],
    'The lead changes from JavaScript to wasm between size 10 and size 1,000, and to JavaScript between size 1,000 and size 10,000.',
  ],
  [[0.5, 0.4], 'Wasm is ahead of JavaScript at every size.'],
  [[1, 3], 'JavaScript is ahead of wasm at size 100. Neither is shown to lead at the other sizes.'],
  [[1, 1], 'Neither wasm nor JavaScript is shown to lead at any size.'],
])('says where the lead changes, for wasm times of %j against 1', (times, sentence) => {
  expect(leadSentences(sweepOf(...times))).toEqual([sentence]);
});

describe('with no wasm, each file is compared with the first', () => {
  const scripts = (...times) =>
    jobOf(
      'race-f',
      ...times.map((time, at) =>
        timing(`${'abc'[at]}.js`, time, { file: `${'abc'[at]}.js`, isWasm: false, load: 5, firstCall: 7 }),
      ),
    );

  it('across sizes', () => {
    const sweep = {
      ...sweepOf(),
      points: [scripts(9, 1, 18), scripts(9, 18, 18)].map((job, at) => ({ ...job, size: at + 1 })),
    };
    expect(textOf(sweepReport(sweep))).toMatch(
      /each file against the first\n.*b.js: 9.0× as fast .*; c.js: 0.50× as fast.*load: a.js 5.00 ms.*First call at size 2: a.js 7.00 ms.*The lead changes from b.js to a.js between size 1 and size 2.\na.js is ahead of c.js at every size/s,
    );
  });

  it('across runtimes', () => {
    expect(textOf(sideBySide([runOf([scripts(9, 1)]), runOf([scripts(1, 2)], [], 'Bun')]))).toMatch(
      /each file against the first.*b.js: 9.0×, faster +b.js: 0.50×, slower\n.*load +5.00 ms +5.00 ms\n +first call +7.00 ms/s,
    );
  });
});

it('names the runtime of advice that does not hold for all', () => {
  const runs = ['Node', 'Bun'].map((name) =>
    runOf([{ ...race(1, 3), advice: [['For all.'], [`Build ${name[0]}:`, '  asc']] }], [], name),
  );
  expect(textOf(sideBySide(runs))).toMatch(/\nFor all.\n\nOn Node v1: Build N:\n {2}asc\n\nOn Bun 1: Build B:\n/);
});

it('sets runtimes side by side, with the verdict of the best wasm in each cell', () => {
  const unchecked = { ...race(1, 1), comparisons: [], isUnchecked: true };
  const runs = [race(4, 1), race(1, 1.5), race(1, [1, 1, 1]), unchecked].map((job, index) =>
    runOf([job], [sweepOf(0.5)], `R${index}`),
  );
  expect(
    textOf(sideBySide(runs))
      .split('\n')
      .slice(1, 4)
      .map((row) => row.trim().split(/ {2,}/)),
  ).toEqual([
    ['R0 1', 'R1 1', 'R2 1', 'R3 1'],
    ['race-f', '4.0×, faster', '0.67×, slower', '1.00×, undecided', 'unchecked'],
    ['f, size 10', ...Array(4).fill('2.0×, faster')],
  ]);
});

it('draws intervals, and names that cannot overlap where two lines end together', () => {
  const sweep = sweepOf([1, 2, 3], 1);
  const svg = sweepChart([runOf([], [{ ...sweep, title: '<script>' }])]);
  const lifts = [...svg.matchAll(/transform="translate\(-36,(\d+)\)"/g)].map(([, lift]) => Number(lift));
  expect([lifts[1] - lifts[0], svg.includes('aria-label="rule"'), svg.includes('<script>')]).toEqual([16, true, false]);
});

describe('against a baseline', () => {
  const twoFiles = (a, b) =>
    jobOf('race-f', timing('a', a, { file: 'a' }), timing('b', b, { file: 'b', buildsOn: 'a' }));
  const oneFile = (a, b) =>
    jobOf('race-f', timing('a', a, { file: 'f' }), timing('b', b, { file: 'f', buildsOn: 'a' }));

  it.each([
    ['no change', twoFiles, [1, 1], ['same', 'same'], false],
    ['one file slower', twoFiles, [1, 1.3], ['undecided', 'slower'], false],
    ['one file faster', twoFiles, [1.02, 0.5], ['undecided', 'faster'], false],
    ['one file slower on a busy machine', twoFiles, [2, 4], ['undecided', 'slower'], false],
    ['a busy machine', twoFiles, [3, 3.1], ['undecided', 'undecided'], true],
    ['every build of one file three times as slow', oneFile, [3, 3], ['slower', 'slower'], false],
    ['every build of one file a little slower', oneFile, [1.3, 1.3], ['undecided', 'undecided'], false],
  ])('judges %s', (_, job, times, verdicts, blamesMachine) => {
    const later = { ...job(...times), ...withChanges(job(1, 1), job(...times)) };
    expect(later.timings.map(({ change }) => change)).toEqual(
      times.map((ratio, index) => ({ ratio, verdict: verdicts[index] })),
    );
    expect(textOf(baselineReport(job(1, 1), later)).includes('machine')).toBe(blamesMachine);
  });

  it.each([0, 1])('gives no verdict if run %i was unchecked', (unchecked) => {
    const runs = [twoFiles(1, 1), twoFiles(1, 9)].map((job, index) => ({ ...job, isUnchecked: index === unchecked }));
    expect(withChanges(...runs).timings.map(({ change }) => change.verdict)).toEqual(['undecided', 'undecided']);
  });

  it('takes three rounds for a verdict only where wide gaps are trusted', () => {
    const verdictWith = (standard) =>
      withChanges(oneFile([1, 1, 1], 1), oneFile([3, 3, 3], 1), standard).timings[0].change.verdict;
    expect([{}, { trustsWideGaps: true }].map(verdictWith)).toEqual(['undecided', 'slower']);
  });

  it('gives each change in time and in ratio, also in Markdown', () => {
    const later = { ...twoFiles(1, 3), ...withChanges(twoFiles(1, 1), twoFiles(1, 3)) };
    expect(asMarkdown(baselineReport(twoFiles(1, 1), later))).toContain(
      '| b | 1.00 ms | 3.00 ms | 1.00× | 0.33× | 0.33× as fast: slower |',
    );
  });

  it('warns only of what differs', () => {
    expect(baselineWarnings(runOf([]), runOf([]))).toEqual([]);
    expect(baselineWarnings(runOf([]), runOf([], [], 'Bun'))).toEqual([expect.stringContaining('another runtime')]);
  });
});

describe('a saved run', () => {
  /** As a release saved it. It must open in every later one, so it is never regenerated. */
  const fixture = (name) => readFileSync(`${ROOT}test/fixtures/benchmark-${name}.json`, 'utf8');
  const DERIVED = ['formatVersion', 'node', 'isGauge', 'algorithmGain', 'wasmGain', 'role', 'kind'];

  it.each(['v1', 'v1-roles', 'v2'])('of %s opens whole', (name) => {
    const saved = JSON.parse(fixture(name), (key, value) => (DERIVED.includes(key) ? undefined : value));
    expect(parseRuns(fixture(name))).toMatchObject([saved].flat());
  });

  it('of format 1 shows its ladder, its race and its rows for scale, and claims only wide gaps', () => {
    const text = textOf(runReport(parseRuns(fixture('v1-roles'))[0]));
    expect(text).toMatch(/tuned JavaScript .*\n.*deepgrid’s wasm .* as fast as tuned JavaScript.*\n +for scale: fill/);
    expect(text).toMatch(/\n {6}→ written for AssemblyScript .*\n {4}→ life.as.ts as wasm with both flags /s);
    const [{ jobs, runtime }] = parseRuns(fixture('v1'));
    expect([runtime.version, jobs[0].comparisons.map(({ verdict }) => verdict)]).toEqual([
      '20.20.2',
      ['faster', 'faster', 'undecided'],
    ]);
  });

  it('of format 2 has rounds and verdicts, derived roles and kinds, and none of the fields that repeat others', () => {
    const json = formatRuns([runOf([threeRows('job', 9, 3, 1)])]);
    expect(JSON.parse(json)).toMatchObject({
      formatVersion: 2,
      jobs: [
        {
          timings: ['reference', 'twin', 'wasm'].map((role) => ({ role, rounds: { length: 12 } })),
          comparisons: ['algorithm gain', 'speed-up', 'wasm gain'].map((kind) => ({ kind, verdict: 'faster' })),
        },
      ],
    });
    expect(json).not.toMatch(/isGauge|Gain"|"node"/);
  });

  it('of a later format is refused', () => {
    expect(() => parseRuns('{"formatVersion": 99}')).toThrow('needs a newer deepgrid');
  });

  it.each([
    ['v1', /"median": [^,]+/, '"median": "Infinity"', 'jobs.0.timings.0.median'],
    ['v1', /"median": [^,]+/, '"median": 1e999', 'jobs.0.timings.0.median'],
    ['v1', /"cpu": [^,]+/, '"cpu": {}', 'cpu'],
    ['v1', /"size": 6/, '"size": null', 'sweeps.0.points.0.size'],
    ['v2', /"rounds": [^\]]+/, '"rounds": [', 'jobs.0.timings.0.rounds'],
  ])('of %s has a field of the wrong type named: %s as %s', (name, pattern, damage, field) => {
    expect(() => parseRuns(fixture(name).replace(pattern, damage))).toThrow(`its field ${field} is`);
  });

  it('is shown even if its rows build on each other', () => {
    const job = jobOf('race-f', timing('a', 1, { buildsOn: 'b' }), timing('b', 3, { buildsOn: 'a' }));
    expect(textOf(jobReport(job))).toContain('0.33× as fast');
  });
});

it('has no job of "1 minutes"', () => {
  expect(sweeps({})[0].points[0].job.title).toBe('recursive bugs, 1 minute');
});

it.each([
  ['Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0', 'Firefox', 'SpiderMonkey'],
  ['Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko) HeadlessChrome/156.0.0.0 Safari/537.36', 'Chromium', 'V8'],
  ['Mozilla/5.0 AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15', 'WebKit', 'JavaScriptCore'],
])('names the browser of %s', (userAgent, name, engine) => {
  expect(browserRuntime(userAgent)).toMatchObject({ name, engine });
});
