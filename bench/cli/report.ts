// The benchmark as text.

import type { JobResult, Timing } from '../core/job.js';
import { medianOf } from '../core/measure.js';
import type { SweepResult } from '../core/sweep.js';
import { formatRatio, formatSpread, formatTime, readable, SMALLEST_WIN } from '../core/units.js';
import type { Loading } from './cold.js';
import { NO_SIMD } from './node-jobs.js';
import { changeSince, type Run, type Setting } from './results.js';

const NAME_WIDTH = 38;

function row(name: string, cells: readonly string[], remark = ''): string {
  return `${`${name.padEnd(NAME_WIDTH)}${cells.map((cell) => cell.padStart(13)).join('')}  ${remark}`.trimEnd()}\n`;
}

export function heading({ cpu, cores, node }: Setting, { importLibrary, startWasm }: Loading): string {
  return [
    `deepgrid benchmark on ${cpu}, ${cores} cores, Node ${node}\n\n`,
    `Loading: ${formatTime(importLibrary)} to import the library; ${formatTime(startWasm)} to start the wasm, at its first call.\n`,
    'Algorithm gain is reference ÷ twin, and wasm gain is twin ÷ wasm. A row in brackets is other work, for scale.\n\n',
    row('', ['first call', 'warm median', 'spread']),
  ].join('');
}

function remarkOn({ timings, algorithmGain, wasmGain }: JobResult, { contender, median, isGauge }: Timing): string {
  const ours = timings.findLast((timing) => !timing.isGauge)?.median ?? median;
  if (isGauge) return `the job takes ${formatRatio(ours / median)} this`;
  if (contender === 'twin' && algorithmGain) return `algorithm gain ${formatRatio(algorithmGain)}`;
  if (contender === NO_SIMD) {
    return `compiler gain ${formatRatio((medianOf(timings, 'twin') ?? 0) / median)}, and SIMD adds ${formatRatio(median / ours)}`;
  }
  if (contender !== 'wasm' || timings[0].contender === 'wasm') return '';
  const gain = wasmGain ?? timings[0].median / median;
  return `${wasmGain ? 'wasm gain' : 'speed-up'} ${formatRatio(gain)}${gain < SMALLEST_WIN ? ': wasm does not win here' : ''}`;
}

export function jobReport(result: JobResult, baseline?: Run): string {
  const rows = result.timings.map((timing) => {
    const { contender, isGauge, firstCall, median, spread } = timing;
    const change = changeSince(baseline, result.id, timing);
    const mark =
      change &&
      change.verdict !== 'same' &&
      `[${formatRatio(Math.max(change.ratio, 1 / change.ratio))} ${change.verdict} than the baseline]`;
    const cells = [firstCall === undefined ? '' : formatTime(firstCall), formatTime(median), formatSpread(spread)];
    return row(
      isGauge ? `  (${contender})` : `  ${contender}`,
      cells,
      [remarkOn(result, timing), mark].filter(Boolean).join(' '),
    );
  });
  return `${result.title} [${result.id}]\n${result.skipped ? `  skipped: ${result.skipped}\n` : rows.join('')}`;
}

export function sweepReport({ id, title, unit, points, wasmAheadFrom }: SweepResult): string {
  const sized = (size: number): string => `${readable(size)} ${size === 1 ? unit.replace(/s\b/, '') : unit}`;
  const contenders = ['reference', 'twin', 'wasm'];
  const rows = points.map(({ size, timings }) =>
    row(
      `  ${sized(size)}`,
      contenders.map((name) => formatTime(medianOf(timings, name) ?? 0)),
    ),
  );
  const verdict =
    wasmAheadFrom === null ? 'wasm is not ahead at the largest size' : `wasm is ahead from ${sized(wasmAheadFrom)}`;
  return `\n${row(`${title} [${id}]`, contenders)}${rows.join('')}  ${points.length > 0 ? verdict : 'skipped'}\n`;
}
