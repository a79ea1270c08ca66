import type { JSX } from 'preact';
import { comparisonOf, verdictOf } from '../../bench/core/compare.js';
import { asMarkdown } from '../../bench/core/format.js';
import type { JobResult, Role } from '../../bench/core/job.js';
import {
  describeRuntime,
  HEADLINE_JOBS,
  runReport,
  TOO_NOISY,
  verdictOn,
  withInterval,
} from '../../bench/core/report.js';
import { formatRun } from '../../bench/core/run.js';
import { formatRatio, formatTime } from '../../bench/core/units.js';
import { Card, download } from '../parts/pieces.js';
import { TaskBar } from '../parts/task-bar.js';
import { inputsKey, textOf, type ViewProps } from '../state/scene.js';
import { cancelTask, startTask, taskOf } from '../work/store.js';

const NAMES: Partial<Record<Role, string>> = {
  twin: 'tuned JavaScript',
  tuned: 'tuned JavaScript',
  wasm: 'WebAssembly',
};

function Headline({ result }: { result: JobResult }): JSX.Element | null {
  const [gain, wasm] = [comparisonOf(result, 'wasm gain'), result.timings.find(({ role }) => role === 'wasm')];
  if (!gain || !wasm) return null;
  return (
    <div class="figure answer headline">
      <span>{result.title}</span>
      <output>{verdictOf(gain) ? formatRatio(gain.ratio) : '≈'}</output>
      <p>
        WebAssembly takes {formatTime(wasm.median)}: {verdictOn(result, gain)}.
      </p>
    </div>
  );
}

function Result({ result }: { result: JobResult }): JSX.Element {
  const contenders = result.timings.filter(({ role }) => role !== 'yardstick');
  const fastest = Math.min(...contenders.map(({ median }) => median));
  const gain = comparisonOf(result, 'wasm gain') ?? comparisonOf(result, 'speed-up');
  const verdict =
    gain && { faster: '', slower: ', so it does not win here', none: `: ${TOO_NOISY}` }[verdictOf(gain) ?? 'none'];
  return (
    <Card title={result.title}>
      {result.skipped && <p class="hint">Skipped: {result.skipped}.</p>}
      {contenders.map(({ contender, role, median }) => (
        <div key={contender} class={`bar ${role}`}>
          <span>{NAMES[role] ?? 'plain JavaScript'}</span>
          <i style={{ width: `${(100 * fastest) / median}%` }} />
          <span>{formatTime(median)}</span>
        </div>
      ))}
      {gain && (
        <p class="hint">
          WebAssembly is <strong>{withInterval(gain)}</strong> as fast as{' '}
          {gain.kind === 'wasm gain' ? 'tuned' : 'plain'} JavaScript{verdict}.
        </p>
      )}
    </Card>
  );
}

export function BenchmarkView({ scene, broken }: ViewProps): JSX.Element {
  const key = inputsKey(scene);
  const task = taskOf('benchmark', key);
  const run = task?.result;
  const start = (): void =>
    startTask('benchmark', key, { layout: textOf(scene, 'layout'), rulebook: textOf(scene, 'rulebook') });
  const save = (name: string, text: string): void =>
    download(name, `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`);
  const tools = (
    <div class="buttons">
      {run && task.status !== 'running' && (
        <>
          <button type="button" onClick={() => save('deepgrid-benchmark.json', formatRun(run))}>
            Save as JSON
          </button>
          <button type="button" onClick={() => save('deepgrid-benchmark.md', runReport(run).map(asMarkdown).join(''))}>
            Save as Markdown
          </button>
        </>
      )}
      <button type="button" class="primary" disabled={task?.status === 'running' || broken.length > 0} onClick={start}>
        Run the benchmark
      </button>
    </div>
  );

  return (
    <>
      <Card title="Is WebAssembly faster than JavaScript, in this browser?" tools={tools}>
        {run && (
          <div class="figures">
            {run.jobs.slice(0, HEADLINE_JOBS).map((result) => (
              <Headline key={result.id} result={result} />
            ))}
          </div>
        )}
        <dl class="contenders">
          <div class="reference">
            <dt>Plain JavaScript</dt>
            <dd>As a good programmer would write it: the reference.</dd>
          </div>
          <div class="twin">
            <dt>Tuned JavaScript</dt>
            <dd>The same tricks as the WebAssembly, so what is left is the gain of WebAssembly itself.</dd>
          </div>
          <div class="wasm">
            <dt>WebAssembly</dt>
            <dd>With SIMD, paying for its calls and copies.</dd>
          </div>
        </dl>
        <p class="hint">
          {run
            ? `On ${describeRuntime(run)}. A longer bar is faster. After a ratio is the interval in which other runs should find it.`
            : 'It runs on your input for about fifteen seconds, and compares the results before it times anything.'}
        </p>
      </Card>
      {task && <TaskBar task={task} label="The benchmark" onCancel={() => cancelTask('benchmark')} />}
      <div class="results">
        {run?.jobs.map((result) => (
          <Result key={result.id} result={result} />
        ))}
      </div>
    </>
  );
}
