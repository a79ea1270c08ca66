import type { JSX } from 'preact';
import { asMarkdown } from '../../bench/report/format.js';
import { CUT_SHORT, METHOD, runReport } from '../../bench/report/report.js';
import { isLadder } from '../../bench/report/run.js';
import { formatRuns } from '../../bench/report/save.js';
import { ladderSentence, remarkOn, stepsOf } from '../../bench/report/steps.js';
import { describeRuntime, labelOf, speedOf } from '../../bench/report/wording.js';
import type { JobResult, Timing } from '../../bench/timing/result.js';
import { formatTime } from '../../src/common/numbers.js';
import { capitalised } from '../../src/common/sentences.js';
import { Card, download } from '../parts/pieces.js';
import { TaskBar } from '../parts/task-bar.js';
import { inputsKey, isExample, textOf } from '../state/scene.js';
import type { ViewProps } from '../state/view-props.js';
import { cancelTask, latestTaskOf, startTask, taskOf } from '../work/store.js';

const READING_A_RATIO =
  'The rows take turns in several rounds. A ratio is the median of the ratios within each round, so it can differ from the ratio of the two times shown.';

const WHY_UNDECIDED =
  'A row is undecided when the rounds do not show which side is faster: its confidence interval includes 1, or there were too few rounds for an interval. Close other tabs and programs, and run the benchmark again.';

interface BarProps {
  readonly timing: Timing;
  /** Its time as a share of the slowest bar's. */
  readonly share: number;
  readonly remark: string;
  readonly depth?: number;
}

function Bar({ timing, share, remark, depth = 0 }: BarProps): JSX.Element {
  const label = labelOf(timing);
  const colour = timing.isWasm ? 'wasm' : timing.buildsOn ? 'tuned' : 'plain';
  return (
    <div class={`bar ${colour}`}>
      <span style={{ paddingLeft: `${Math.max(0, depth - 1)}em` }}>{depth > 0 ? `→ ${label}` : label}</span>
      <i style={{ width: `${100 * share}%` }} />
      <output>{formatTime(timing.median)}</output>
      <small>{remark}</small>
    </div>
  );
}

function Ladder({ result }: { result: JobResult }): JSX.Element {
  return (
    <Card title={capitalised(result.title)}>
      {stepsOf(result).map(({ gains: [gain], ...step }) => (
        <Bar key={step.timing.contender} {...step} remark={gain ? speedOf(gain) : ''} />
      ))}
      <p class="finding">{result.skipped ? `Skipped: ${result.skipped}.` : ladderSentence(result)}</p>
    </Card>
  );
}

function Result({ result }: { result: JobResult }): JSX.Element {
  const steps = stepsOf({ ...result, timings: result.timings.filter(({ isForScale }) => !isForScale) });
  return (
    <Card title={capitalised(result.title)}>
      {result.skipped && <p class="hint">Skipped: {result.skipped}.</p>}
      {steps.map((step) => (
        <Bar key={step.timing.contender} timing={step.timing} share={step.share} remark={remarkOn(result, step)} />
      ))}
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
          <button type="button" onClick={() => save('deepgrid-benchmark.json', formatRuns([run]))}>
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

  const subject = (['layout', 'rulebook'] as const)
    .map((name) => `${isExample(scene, name) ? 'the example' : 'your'} ${name}`)
    .join(' and ');
  const earlier = task ? undefined : latestTaskOf('benchmark');
  const others = run?.jobs.filter((result) => !isLadder(result)) ?? [];
  const hasUndecidedRow = run?.jobs
    .flatMap(stepsOf)
    .some(({ gains }) => gains.some(({ verdict }) => verdict === 'undecided'));
  return (
    <>
      <Card title="Should you port JavaScript to WebAssembly, in this browser?" tools={tools}>
        <p class="hint">
          {run
            ? `Timed on ${subject}, in ${describeRuntime(run.runtime)}. A shorter bar is faster, and a ratio beside an arrow is what that one step gained or lost. ${METHOD}`
            : `The benchmark times each step from plain JavaScript to SIMD wasm, on ${subject}. It first checks that the results agree, and takes about half a minute.`}
        </p>
        {run && <p class="hint">{READING_A_RATIO}</p>}
        {hasUndecidedRow && <p class="hint">{WHY_UNDECIDED}</p>}
        {run?.isCutShort && task?.status !== 'running' && <p role="status">{CUT_SHORT}</p>}
        {earlier && (
          <p class="remark" role="status">
            The input has changed, so the last run {earlier.status === 'done' ? 'is not shown' : 'was stopped'}. Restore
            that input to see its results again.
          </p>
        )}
      </Card>
      {task && <TaskBar task={task} label="The benchmark" onCancel={() => cancelTask('benchmark')} />}
      <div class="results ladders">
        {run?.jobs.filter(isLadder).map((result) => (
          <Ladder key={result.id} result={result} />
        ))}
      </div>
      {others.length > 0 && (
        <details class="other-jobs">
          <summary>The other jobs</summary>
          <div class="results">
            {others.map((result) => (
              <Result key={result.id} result={result} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
