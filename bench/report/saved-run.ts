// Reading saved runs. A file may be anyone's, so every field is checked, and its text is made safe to print.

import * as v from 'valibot';
import { printable } from '../../src/base/wording.js';
import type { Measured } from '../timing/result.js';
import { roundsForInterval } from '../timing/statistics.js';
import { fromFormat1 } from './format-1.js';
import { type BenchmarkRun, isLadder } from './run.js';
import { FORMAT_VERSION } from './save.js';

const NOT_A_RUN = 'this is not the output of deepgrid-bench --json';

const text = v.pipe(v.string(), v.transform(printable));
/** These bounds keep the ratio of any two times finite. */
const figure = v.pipe(v.number(), v.minValue(0), v.maxValue(1e30));
const positive = v.pipe(figure, v.minValue(1e-30));
const flag = v.optional(v.boolean());
const verdict = v.picklist(['faster', 'slower', 'same', 'undecided']);

// What both formats have.
const timing = {
  contender: text,
  median: positive,
  spread: figure,
  samples: figure,
  firstCall: v.optional(figure),
  buildsOn: v.optional(text),
  change: v.optional(v.object({ ratio: positive, verdict })),
};
const comparison = { of: text, to: text, ratio: positive, low: figure, high: figure };
const findings = { skipped: v.optional(text), isUnchecked: flag, notes: v.optional(v.array(text)) };
const runtime = v.object({ name: text, version: text, engine: text, flags: v.optional(v.array(text)) });
const named = { id: text, title: text };
const sweep = { ...named, unit: text, wasmAheadFrom: v.nullable(figure) };
const setting = {
  cpu: text,
  cores: figure,
  inputHash: text,
  loading: v.optional(v.object({ importLibrary: figure, startWasm: figure })),
  isCutShort: flag,
};

const measured1 = {
  timings: v.array(v.object({ ...timing, role: v.optional(text), isGauge: v.boolean() })),
  comparisons: v.optional(v.array(v.object(comparison))),
  ...findings,
};
const FORMAT_1 = v.pipe(
  v.object({
    formatVersion: v.literal(1),
    ...setting,
    runtime: v.optional(runtime),
    node: text,
    jobs: v.array(v.object({ ...named, ...measured1 })),
    sweeps: v.array(v.object({ ...sweep, points: v.array(v.object({ size: positive, ...measured1 })) })),
  }),
  v.transform(
    ({ node, ...run }): BenchmarkRun => ({
      ...run,
      runtime: run.runtime ?? { name: 'Node', version: node.replace(/^v/, ''), engine: 'engine not recorded' },
      jobs: run.jobs.map((job) => ({ ...job, ...fromFormat1(job, isLadder(job)) })),
      sweeps: run.sweeps.map((each) => ({
        ...each,
        points: each.points.map((point) => ({ ...point, ...fromFormat1(point) })),
      })),
    }),
  ),
);

const row = { label: v.optional(text), file: v.optional(text), isWasm: flag, isForScale: flag, needsFlag: flag };
const measured2 = {
  timings: v.array(
    v.object({ ...timing, ...row, load: v.optional(figure), rounds: v.pipe(v.array(positive), v.nonEmpty()) }),
  ),
  comparisons: v.array(v.object({ ...comparison, verdict, hasFewRounds: flag })),
  ...findings,
  failure: v.optional(text),
  gate: v.optional(v.picklist(['passed', 'failed', 'undecided'])),
  advice: v.optional(v.array(v.array(text))),
};

/** Earlier releases of format 2 did not save `hasFewRounds`, but they did save the rounds. */
function withFewRounds<Job extends Measured>(job: Job): Job {
  const hasFew = (id: string): boolean =>
    job.timings.some(({ contender, rounds }) => contender === id && rounds.length < roundsForInterval());
  const comparisons = job.comparisons.map((each) =>
    hasFew(each.of) || hasFew(each.to) ? { ...each, hasFewRounds: true } : each,
  );
  return { ...job, comparisons };
}

const FORMAT_2 = v.object({
  formatVersion: v.literal(2),
  ...setting,
  runtime,
  jobs: v.array(
    v.pipe(
      v.object({ ...named, ...measured2 }),
      v.transform((job) => withFewRounds(job)),
    ),
  ),
  sweeps: v.array(
    v.object({
      ...sweep,
      points: v.array(
        v.pipe(
          v.object({ size: figure, ...measured2 }),
          v.transform((point) => withFewRounds(point)),
        ),
      ),
    }),
  ),
});

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(`${NOT_A_RUN}, or only a part of it`);
  }
}

function runOf(data: unknown): BenchmarkRun {
  const { formatVersion } = Object(data);
  if (formatVersion > FORMAT_VERSION) throw new Error(`its format version, ${formatVersion}, needs a newer deepgrid`);
  const { success, output, issues } = v.safeParse(formatVersion === 1 ? FORMAT_1 : FORMAT_2, data, {
    abortEarly: true,
  });
  if (success) return output;
  throw new Error(`${NOT_A_RUN}: its field ${v.getDotPath(issues[0]) ?? 'formatVersion'} is missing or wrong`);
}

/** A file holds one run, or a list with one for each runtime. */
export function parseRuns(json: string): BenchmarkRun[] {
  const data = parseJson(json.trim());
  return Array.isArray(data) && data.length > 0 ? data.map(runOf) : [runOf(data)];
}
