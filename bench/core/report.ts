// What a run has to say, as paragraphs and tables. format.ts turns those into text or Markdown.

import { type Change, changeBetween, comparisonOf, verdictOf } from './compare.js';
import type { Block } from './format.js';
import type { Comparison, JobResult, Role, Timing } from './job.js';
import type { Loading, Run, Setting } from './run.js';
import type { SweepResult } from './sweep.js';
import { formatRatio, formatSpread, formatTime, readable } from './units.js';

export const TOO_NOISY = 'too noisy to say';

/** The first jobs of a run give its headline. */
export const HEADLINE_JOBS = 2;

const CONTENDERS =
  'The reference is plain JavaScript, the twin is the same algorithm as the wasm in tuned JavaScript, and wasm is ' +
  'WebAssembly with SIMD, paying for its calls and copies.';
const RATIOS =
  'Algorithm gain is reference ÷ twin, and wasm gain is twin ÷ wasm. After each ratio is the interval in which other ' +
  'runs should find it. A row in brackets is other work, for scale.';

export function describeRuntime({ runtime: { name, version, engine } }: Setting): string {
  return `${name} ${name === 'Node' ? 'v' : ''}${version} (${engine})`;
}

export function withInterval({ ratio, low, high }: Comparison): string {
  return `${formatRatio(ratio)} (${formatRatio(low).slice(0, -1)} to ${formatRatio(high).slice(0, -1)})`;
}

function remarkOn(comparison: Comparison): string {
  const { kind } = comparison;
  if (kind === 'cost') return `the job takes ${withInterval(comparison)} this`;
  const loser = kind === 'wasm gain' || kind === 'speed-up' ? 'wasm does not win here' : 'a loss';
  const verdict = { faster: '', slower: `: ${loser}`, none: `: ${TOO_NOISY}` }[verdictOf(comparison) ?? 'none'];
  return `${kind === 'speed-up' ? 'wasm speed-up' : kind} ${withInterval(comparison)}${verdict}`;
}

/** In words, such as "6.1× as fast as the same algorithm in JavaScript". */
export function verdictOn(result: JobResult, comparison: Comparison): string {
  const names: Partial<Record<Role, string>> = {
    reference: 'plain JavaScript',
    twin: 'the same algorithm in JavaScript',
  };
  const other = result.timings.find(({ contender }) => contender === comparison.of);
  const name = (other && names[other.role]) ?? (comparison.of === 'reference' ? 'the reference engine' : comparison.of);
  const verdict = verdictOf(comparison);
  if (verdict === 'faster') return `${formatRatio(comparison.ratio)} as fast as ${name}`;
  return verdict ? `${formatRatio(1 / comparison.ratio)} as slow as ${name}` : `too close to ${name} to call`;
}

export function headline(jobs: readonly JobResult[]): string[] {
  return jobs.slice(0, HEADLINE_JOBS).flatMap((result) => {
    const wasm = result.timings.find(({ role }) => role === 'wasm');
    const verdicts = result.comparisons
      .filter(({ to, kind }) => to === wasm?.contender && kind !== 'SIMD gain')
      .map((each) => verdictOn(result, each));
    const title = result.title.replace(/^./, (first) => first.toUpperCase());
    return wasm ? `${title}: WebAssembly takes ${[formatTime(wasm.median), ...verdicts].join(', ')}.` : [];
  });
}

export function opening(setting: Setting, loading: Loading | undefined, jobs: readonly JobResult[]): Block[] {
  const load =
    loading &&
    `Loading: ${formatTime(loading.importLibrary)} to import the library; ${formatTime(loading.startWasm)} to start the wasm, at its first call.`;
  return [
    { lines: headline(jobs) },
    { lines: [CONTENDERS, RATIOS] },
    {
      lines: [
        `deepgrid benchmark on ${setting.cpu}, ${setting.cores} cores, ${describeRuntime(setting)}`,
        ...(load ? [load] : []),
      ],
    },
  ];
}

export function timingIn(run: Run | undefined, id: string, name: string): Timing | undefined {
  return run?.jobs.find((job) => job.id === id)?.timings.find(({ contender }) => contender === name);
}

export function changeSince(baseline: Run | undefined, id: string, timing: Timing): Change | undefined {
  const earlier = timingIn(baseline, id, timing.contender);
  return earlier && changeBetween(earlier, timing);
}

function markOf(change: Change | undefined): string | undefined {
  if (!change || change.verdict === 'same') return undefined;
  return `${formatRatio(Math.max(change.ratio, 1 / change.ratio))} ${change.verdict}`;
}

const labelOf = ({ contender, role }: Timing): string => (role === 'yardstick' ? `(${contender})` : contender);

export function jobReport(result: JobResult, baseline?: Run): Block {
  const title = `${result.title} [${result.id}]`;
  if (result.skipped !== undefined) return { lines: [title, `  skipped: ${result.skipped}`] };
  const rows = result.timings.map((timing) => {
    const { contender, firstCall, median, spread } = timing;
    // A gain stands on the row that makes it, and a speed-up on the row that it is over.
    const remarks = result.comparisons
      .filter(({ kind, of, to }) => (kind === 'speed-up' ? of : to) === contender)
      .map(remarkOn);
    const mark = markOf(changeSince(baseline, result.id, timing));
    const times = [firstCall === undefined ? '' : formatTime(firstCall), formatTime(median), formatSpread(spread)];
    return [
      labelOf(timing),
      ...times,
      [remarks.join('; '), mark && `[${mark} than the baseline]`].filter(Boolean).join(' '),
    ];
  });
  return { head: [title, 'first call', 'warm median', 'spread', ''], rows };
}

export function sweepReport({ id, title, unit, points, wasmAheadFrom }: SweepResult): Block[] {
  if (points.length === 0) return [{ lines: [`${title} [${id}]`, '  skipped'] }];
  const sized = (size: number): string => `${readable(size)} ${size === 1 ? unit.replace(/s\b/, '') : unit}`;
  const shown = (timings: readonly Timing[]): Timing[] => timings.filter(({ role }) => role !== 'yardstick');
  const rows = points.map((point) => {
    const gain = comparisonOf(point, 'wasm gain');
    return [
      sized(point.size),
      ...shown(point.timings).map(({ median }) => formatTime(median)),
      gain ? remarkOn(gain) : '',
    ];
  });
  const verdict =
    wasmAheadFrom === null
      ? 'Wasm is not clearly ahead at the largest size.'
      : `Wasm is clearly ahead from ${sized(wasmAheadFrom)} on.`;
  return [{ head: [`${title} [${id}]`, ...shown(points[0].timings).map(labelOf), ''], rows }, { lines: [verdict] }];
}

export function runReport(run: Run): Block[] {
  return [
    ...opening(run, run.loading, run.jobs),
    ...run.jobs.map((job) => jobReport(job)),
    ...run.sweeps.flatMap(sweepReport),
  ];
}

/** A sweep's sizes as jobs, so that they can be set beside another run's. */
function withSweepsAsJobs(run: Run): Run {
  const sizes = run.sweeps.flatMap(({ id, title, unit, points }) =>
    points.map((point) => ({
      ...point,
      id: `${id} ${point.size}`,
      title: `${title}, ${readable(point.size)} ${unit}`,
    })),
  );
  return { ...run, jobs: [...run.jobs, ...sizes] };
}

/** Saved runs side by side. A time is marked where it differs from the first run's by more than the noise. */
export function comparisonReport(named: readonly (readonly [name: string, run: Run])[]): Block[] {
  const names = named.map(([name]) => name);
  const runs = named.map(([, run]) => withSweepsAsJobs(run));
  const settings = runs.map((run, index) => [
    names[index],
    `${describeRuntime(run)} on ${run.cpu}, ${run.cores} cores, input ${run.inputHash}`,
  ]);
  const distinct = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] => [
    ...new Map(items.map((item) => [keyOf(item), item])).values(),
  ];

  const tables = distinct(
    runs.flatMap(({ jobs }) => jobs),
    ({ id }) => id,
  ).map(({ id, title }): Block => {
    const results = runs.map(({ jobs }) => jobs.find((job) => job.id === id));
    const times = distinct(
      results.flatMap((result) => result?.timings ?? []),
      labelOf,
    ).map((row) => [
      labelOf(row),
      ...runs.map((run) => {
        const timing = timingIn(run, id, row.contender);
        const mark = timing && markOf(changeSince(runs[0], id, timing));
        return timing ? `${mark ? `[${mark}] ` : ''}${formatTime(timing.median)}` : '-';
      }),
    ]);
    const gains = results.map((result) => result && comparisonOf(result, 'wasm gain'));
    const cells = gains.map((gain) => (gain ? `${withInterval(gain)}${verdictOf(gain) ? '' : `: ${TOO_NOISY}`}` : '-'));
    return {
      head: [`${title} [${id}]`, ...names, ''],
      rows: [...times, ...(gains.some(Boolean) ? [['wasm gain', ...cells]] : [])].map((row) => [...row, '']),
    };
  });
  const note = `A time is a warm median, marked where it differs from that of ${names[0]} by more than the noise.`;
  return [{ lines: [CONTENDERS, RATIOS, note] }, { head: ['run', 'setting'], rows: settings }, ...tables];
}
