// The sweeps as an SVG chart. Its libraries are large, so this is bundled apart and loaded when it is needed.

import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { formatTime } from '../../src/common/numbers.js';
import type { SweepResult } from '../timing/result.js';
import { estimate } from '../timing/statistics.js';
import type { BenchmarkRun } from './run.js';
import { rowsIn } from './sweep.js';
import { describeRuntime, labelOf } from './wording.js';

const PANEL = { width: 380, height: 320, left: 56, right: 24 };
const PANELS_ACROSS = 3;
const LINE_HEIGHT = 16;
/** The approximate width of a character in an axis's labels. */
const CHARACTER_WIDTH = 6.5;
const COLOURS = ['#7a8699', '#d98a16', '#0b9c6e', '#3a6fd8', '#c2418f', '#7a52c7', '#b5402a', '#1799a8'];

/** A logarithmic axis has no place for a size of 0. */
const drawnPoints = ({ points }: SweepResult): SweepResult['points'] => points.filter(({ size }) => size > 0);

const linesOf = (sweep: SweepResult): ReturnType<typeof rowsIn> =>
  rowsIn(drawnPoints(sweep)).filter(({ isForScale }) => !isForScale);

/** The sizes whose labels do not overlap the label before. */
function labelled(sizes: readonly number[]): number[] {
  const scale = (PANEL.width - PANEL.left - PANEL.right) / Math.log(sizes[sizes.length - 1] / sizes[0]);
  const fits = (a: number, b: number): boolean => scale * Math.log(b / a) > (CHARACTER_WIDTH * `${a}  ${b}`.length) / 2;
  const kept = sizes.slice(0, 1);
  for (const size of sizes) if (fits(kept[kept.length - 1], size)) kept.push(size);
  return kept;
}

const shortened = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

/** The names stand in a key below the plot, one to a line, where lines that end together cannot make them overlap. */
function panel(sweep: SweepResult, keyLines: number, domain: number[], document: Document): string {
  const lines = linesOf(sweep);
  const data = drawnPoints(sweep).flatMap(({ size, timings }) =>
    timings.flatMap(({ contender, isForScale, rounds }) =>
      isForScale ? [] : { size, contender, ...estimate(rounds) },
    ),
  );
  const sizes = labelled(drawnPoints(sweep).map(({ size }) => size));
  const key = lines.map((row, index) =>
    Plot.text([`● ${shortened(labelOf(row), 60)}`], {
      frameAnchor: 'bottom-left',
      dx: -36,
      dy: 56 + index * LINE_HEIGHT,
      fill: COLOURS[index % COLOURS.length],
    }),
  );
  return Plot.plot({
    document,
    width: PANEL.width,
    height: PANEL.height + keyLines * LINE_HEIGHT,
    marginTop: 36,
    marginLeft: PANEL.left,
    marginRight: PANEL.right,
    marginBottom: 48 + keyLines * LINE_HEIGHT,
    style: { fontSize: '11px', color: '#1c2433' },
    color: { domain: lines.map(({ contender }) => contender), range: COLOURS },
    x: { type: 'log' },
    y: {
      type: 'log',
      label: null,
      grid: true,
      domain: domain.map((power) => 10 ** power),
      ticks: Array.from({ length: domain[1] - domain[0] + 1 }, (_, index) => 10 ** (domain[0] + index)),
      tickFormat: (time: number) => formatTime(time).replace(/\.0+ /, ' '),
    },
    marks: [
      Plot.axisX(sizes, { text: String, label: null, fontSize: 10 }),
      Plot.text([sweep.unit || 'size'], { frameAnchor: 'bottom', dy: 34 }),
      Plot.text([shortened(sweep.title, 40)], { frameAnchor: 'top-left', dy: -26, fontSize: 14, fontWeight: 600 }),
      Plot.ruleX(data, { x: 'size', y1: 'low', y2: 'high', stroke: 'contender' }),
      Plot.line(data, { x: 'size', y: 'ratio', stroke: 'contender', strokeWidth: 1.5, marker: 'dot' }),
      ...key,
    ],
  }).outerHTML;
}

/** A panel for each sweep of each run, all on one scale of time. Nothing if no sweep has times. */
export function sweepChart(runs: readonly BenchmarkRun[]): string | undefined {
  const { document } = parseHTML('<html></html>');
  const panels = runs.flatMap((run) =>
    run.sweeps.flatMap((sweep) => (linesOf(sweep).length > 0 ? { run, sweep } : [])),
  );
  if (panels.length === 0) return undefined;
  const times = panels.flatMap(({ sweep }) =>
    sweep.points.flatMap(({ timings }) => timings.flatMap((each) => each.rounds)),
  );
  const powers = times.map(Math.log10).sort((a, b) => a - b);
  const domain = [Math.floor(powers[0]), Math.floor(powers[powers.length - 1]) + 1];
  const keyLines = Math.max(...panels.map(({ sweep }) => linesOf(sweep).length));
  const rowHeight = PANEL.height + (keyLines + 3) * LINE_HEIGHT;

  const caption = (text: string, y: number): string => {
    const element = document.createElement('text');
    element.textContent = shortened(text, 60);
    return `<text x="20" y="${y}" font-family="system-ui, sans-serif" font-size="11" fill="#5a6578">${element.innerHTML}</text>`;
  };
  const groups = panels.map(({ run, sweep }, index) => {
    const [x, y] = [(index % PANELS_ACROSS) * PANEL.width, Math.floor(index / PANELS_ACROSS) * rowHeight];
    return `<g transform="translate(${x} ${y})">${panel(sweep, keyLines, domain, document)}
${caption('One warm call, with its interval, on logarithmic axes', rowHeight - 2 * LINE_HEIGHT)}
${caption(`${describeRuntime(run.runtime)}, ${run.cpu}`, rowHeight - LINE_HEIGHT)}</g>`;
  });
  const width = Math.min(panels.length, PANELS_ACROSS) * PANEL.width;
  const height = Math.ceil(panels.length / PANELS_ACROSS) * rowHeight;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<rect width="100%" height="100%" fill="white"/>
${groups.join('\n')}
</svg>
`;
}
