// A race's result in a few sentences, each from something that was measured, and the advice that follows from it.

import { counted, formatBytes } from '../../src/common/numbers.js';
import { figureOf, IF_UNDECIDED, predicateOf } from '../report/wording.js';
import { fastestOf, gainOn, headlinesOf, leadOf } from '../timing/compare.js';
import { gateChecks } from '../timing/gate.js';
import type { Comparison, Measured } from '../timing/result.js';
import type { Standard } from '../timing/statistics.js';
import { adviceIfAssemblyScript } from './advice.js';
import { type CompiledBuild, isCompiled } from './build.js';
import type { Garbage } from './child/probes.js';
import type { BuildSample } from './collect.js';
import { buildToUse } from './flags.js';
import { portingPage } from './judge/wording.js';
import { inChild } from './loading.js';
import type { LoadedRace } from './plan.js';
import type { Explanation } from './race.js';
import { type Example, howToShip } from './shipping.js';

const NOTHING: Explanation = { sentences: [], advice: [] };

const sentenceOf = (gain: Comparison): string => `${gain.to} ${predicateOf(gain, { other: gain.of })}.`;

const HEADINGS = { faster: 'Wasm wins', slower: 'Wasm loses', same: 'Neither wins', undecided: 'No winner' };

export function describeWinner(measured: Measured): Explanation {
  const lead = leadOf(measured);
  const gains = headlinesOf(measured);
  return {
    sentences: lead ? [`${HEADINGS[lead.verdict]}: ${sentenceOf(lead)}`] : gains.map(sentenceOf),
    advice: gains.some(({ verdict }) => verdict === 'undecided') ? [[IF_UNDECIDED]] : [],
  };
}

export function describeGate(measured: Measured, percent: number, standard: Standard): Explanation {
  const checks = gateChecks(measured.timings, percent, standard);
  const sentences = checks.map(({ pair: [{ contender: old }, { contender }], outcome }) => {
    const gain = gainOn(measured, old, contender);
    const slower = `more than ${percent}% slower than ${old}`;
    const measuredAs = gain ? ` It measured ${figureOf(gain)}.` : '';
    return {
      passed: `Passed: ${contender} is not ${slower}.`,
      failed: `Failed: ${contender} is ${slower}.${measuredAs}`,
      undecided: `Undecided: ${contender} may or may not be ${slower}.${measuredAs}`,
    }[outcome];
  });
  return { sentences, advice: checks.some(({ outcome }) => outcome === 'undecided') ? [[IF_UNDECIDED]] : [] };
}

/** A row may be caching its result if it leads by far when warm, although its first call was slow and hardly ahead. */
const CACHE_SIGNS = { warmLead: 20, firstCallMilliseconds: 1, firstCallLead: 2 };

export function describeCaching(measured: Measured): string[] {
  return measured.timings.flatMap(({ contender, file, firstCall = 0 }) => {
    const seemsCached = measured.timings.some(
      (other) =>
        other.file !== file &&
        (gainOn(measured, other.contender, contender)?.ratio ?? 0) > CACHE_SIGNS.warmLead &&
        firstCall > CACHE_SIGNS.firstCallMilliseconds &&
        (other.firstCall ?? 0) < CACHE_SIGNS.firstCallLead * firstCall,
    );
    return seemsCached
      ? `${contender} may be caching its result: it is far ahead when warm, but not in its first call. The verdict is for repeated calls with the same input.`
      : [];
  });
}

const FLAG_WORDS = {
  unchecked: 'turning bounds checks off (--uncheckedBehavior always)',
  minimal: 'collecting garbage only between calls (--runtime minimal)',
};

export function describeFlags(
  measured: Measured,
  [plain, ...others]: readonly CompiledBuild[],
  best: CompiledBuild,
): string[] {
  if (best === plain) return others.length > 0 ? ['Neither added compiler flag is shown to make the wasm faster.'] : [];
  const what =
    best.fasterFlags.length > 1 ? 'Both flags matter' : `The flag that matters is ${FLAG_WORDS[best.fasterFlags[0]]}`;
  const gain = gainOn(measured, plain.id, best.id);
  return [`${what}: that build ${predicateOf(gain, { other: 'the plain one', withInterval: false })}.`];
}

export interface Costs {
  readonly copyingShare?: number | undefined;
  readonly garbage?: Garbage | undefined;
}

/** If a probe fails, the report only leaves out that probe's sentence. */
async function costsOf(race: LoadedRace, rows: readonly BuildSample[], best: CompiledBuild): Promise<Costs> {
  const used = rows.find(({ loaded: { build } }) => build === best);
  const minimal = rows.find(
    ({ loaded: { build } }) => isCompiled(build) && build.file === best.file && build.runtime === 'minimal',
  );
  return {
    copyingShare: used && (await inChild(race, (call) => call('copyingShare', used.entry)).catch(() => undefined)),
    garbage: minimal && (await inChild(race, (call) => call('garbage', minimal.entry)).catch(() => undefined)),
  };
}

function describeCosts({ copyingShare, garbage }: Costs): string[] {
  const sentences: string[] = [];
  if (copyingShare === 0) sentences.push('The bindings copy no argument or result.');
  else if (copyingShare !== undefined) {
    const share = copyingShare < 0.01 ? 'under 1%' : `about ${Math.round(100 * copyingShare)}%`;
    sentences.push(`Copying arguments and results takes ${share} of a call’s time.`);
  }
  if (garbage?.bytes === 0) sentences.push('A call makes no garbage.');
  else if (garbage) {
    const copies = garbage.copies > 0 ? `; ${formatBytes(garbage.copies)} of that is copies of the arguments` : '';
    sentences.push(
      `A call makes ${formatBytes(garbage.bytes)} of garbage in ${counted(garbage.objects, 'object')}${copies}.`,
    );
  }
  return sentences;
}

/** Roughly what it takes to allocate an object and to free it. */
const OBJECT_MILLISECONDS = 25e-6;
/** A cost that takes this share of a call's time is the first thing to optimise. */
const LARGE_SHARE = 0.25;

/** The section of docs/porting.md that fits what was measured. */
export function sectionFor({ timings }: Measured, best: CompiledBuild, { copyingShare = 0, garbage }: Costs): string {
  const [{ median }] = timings.filter(({ contender }) => contender === best.id);
  if (copyingShare > LARGE_SHARE) return 'copying';
  if ((garbage?.objects ?? 0) * OBJECT_MILLISECONDS > LARGE_SHARE * median) return 'allocation';
  const [flag] = best.fasterFlags;
  return flag
    ? { unchecked: /\bStaticArray\b/.test(best.source) ? 'bounds-checks' : 'arrays', minimal: 'the-runtimes' }[flag]
    : 'what-to-try';
}

/** Every job shows the first job's call, so that the report can print the advice once. */
const exampleOf = ({ jobs, flags }: LoadedRace): Example => ({
  job: jobs[0].job,
  size: flags.sizes?.at(-1),
  jobsPath: flags.jobs,
});

/** Which flag matters for the fastest source in AssemblyScript, where its time goes, and how to use it. */
async function describeBestBuild(
  race: LoadedRace,
  measured: Measured,
  rows: readonly BuildSample[],
): Promise<Explanation> {
  const { sizes, base } = race.flags;
  const compiled = rows.map(({ loaded: { build } }) => build).filter(isCompiled);
  const fastest = fastestOf(
    measured,
    measured.timings.filter((row) => compiled.some(({ id }) => id === row.contender)),
  );
  // Across sizes, the advice is for the largest.
  if (!fastest || base !== undefined || rows[0].entry.size !== sizes?.at(-1)) return NOTHING;
  const builds = compiled.filter(({ file }) => file === fastest.file);
  const best = buildToUse(measured, builds);
  const shipping = howToShip(best, exampleOf(race));
  if (sizes) return { sentences: [], advice: [shipping] };
  const costs = await costsOf(race, rows, best);
  return {
    sentences: [[...describeFlags(measured, builds, best), ...describeCosts(costs)].join(' ')].filter(Boolean),
    advice: [[`What to try next: ${portingPage(sectionFor(measured, best, costs))}`], shipping],
  };
}

export async function explainRace(
  race: LoadedRace,
  measured: Measured,
  rows: readonly BuildSample[],
  standard: Standard,
): Promise<Explanation> {
  const { failIfSlower, sizes } = race.flags;
  const hasWasm = rows.some(({ usesWasm }) => usesWasm);
  const hints = hasWasm ? [] : rows.flatMap(({ loaded: { build } }) => adviceIfAssemblyScript(build));
  if (measured.isUnchecked) return { sentences: hints, advice: [] };
  const all =
    failIfSlower === undefined
      ? // Across sizes, the table has the verdicts.
        [sizes ? NOTHING : describeWinner(measured), await describeBestBuild(race, measured, rows)]
      : [describeGate(measured, failIfSlower, standard)];
  return {
    sentences: [...all.flatMap(({ sentences }) => sentences), ...describeCaching(measured), ...hints],
    advice: all.flatMap(({ advice }) => advice),
  };
}

export function explainSolvers(race: LoadedRace, measured: Measured, rows: readonly BuildSample[]): Explanation {
  const compiled = rows.flatMap(({ loaded: { build }, cachesAnswers }) =>
    isCompiled(build) && !cachesAnswers ? build : [],
  );
  const files = new Set(compiled.map(({ file }) => file));
  return {
    sentences: rows.flatMap(({ id, cachesAnswers }) =>
      cachesAnswers
        ? `Warning: ${id} seems to cache its answers, since it is far faster on an input that it has seen. Its warm time measures a cache hit, so it gets no ratio.`
        : [],
    ),
    advice: [...files].map((file) =>
      howToShip(
        buildToUse(
          measured,
          compiled.filter((build) => build.file === file),
        ),
        exampleOf(race),
      ),
    ),
  };
}
