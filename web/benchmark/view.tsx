import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Inputs, JobResult } from '../../bench/core/job.js';
import { formatRatio, formatSpread, formatTime } from '../../bench/core/units.js';
import { formatLayout, formatRulebook } from '../../src/index.js';
import { Card } from '../parts/pieces.js';
import { TaskBar } from '../parts/task-bar.js';
import type { ViewProps } from '../state/scene.js';
import { useTask } from '../work/use-task.js';

function Result({ title, timings, algorithmGain, wasmGain, skipped }: JobResult): JSX.Element {
  const contenders = timings.filter(({ isGauge }) => !isGauge);
  const slowest = Math.max(...contenders.map(({ median }) => median));
  return (
    <Card title={title}>
      {skipped && <p class="hint">Skipped: {skipped}.</p>}
      {contenders.map(({ contender, median, spread }) => {
        const name = contender;
        return (
          <div key={name} class={`bar ${name}`}>
            <span>{name}</span>
            <i style={{ width: `${(100 * median) / slowest}%` }} />
            <span>
              {formatTime(median)} <small>{formatSpread(spread)}</small>
            </span>
          </div>
        );
      })}
      {contenders.length === 1 && <p class="hint">The same code runs on both engines.</p>}
      {algorithmGain && wasmGain && (
        <p class="gains">
          <span>
            algorithm gain <strong>{formatRatio(algorithmGain)}</strong>
          </span>
          <span>
            wasm gain <strong>{formatRatio(wasmGain)}</strong>
          </span>
        </p>
      )}
    </Card>
  );
}

export function BenchmarkView({ scene }: ViewProps): JSX.Element {
  const current = { layout: formatLayout(scene.layout), rulebook: formatRulebook(scene.rulebook) };
  const [started, setStarted] = useState<Inputs>();
  // Figures for another input are not left standing beside this one.
  const isCurrent = started?.layout === current.layout && started.rulebook === current.rulebook;
  const task = useTask('benchmark', isCurrent ? started : undefined);
  const results = task.result ?? [];

  return (
    <>
      <Card
        title="WebAssembly against TypeScript, in this browser"
        tools={
          <button
            type="button"
            class="primary"
            disabled={task.status === 'running'}
            onClick={() => setStarted(current)}
          >
            Run the benchmark
          </button>
        }
      >
        <dl class="contenders">
          <div class="reference">
            <dt>reference</dt>
            <dd>The rules as plain, good TypeScript.</dd>
          </div>
          <div class="twin">
            <dt>twin</dt>
            <dd>The kernel’s own algorithm in tuned TypeScript. Reference ÷ twin is the algorithm’s gain.</dd>
          </div>
          <div class="wasm">
            <dt>wasm</dt>
            <dd>The SIMD kernel, calls and copies included. Twin ÷ wasm is WebAssembly’s gain.</dd>
          </div>
        </dl>
        <p class="hint">
          It runs on your input for about ten seconds, and compares the results before it times anything. A bar is the
          median time of a call: shorter is faster.
        </p>
      </Card>
      <TaskBar task={task} label="The benchmark" />
      <div class="results">
        {results
          .toSorted((a, b) => Number(!a.wasmGain) - Number(!b.wasmGain))
          .map((result) => (
            <Result key={result.id} {...result} />
          ))}
      </div>
    </>
  );
}
