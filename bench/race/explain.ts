// A race's result in a few sentences, each from something that was measured, and the advice that follows from it.

import { counted, formatBytes } from '../../src/common/numbers.js';
import { figureOf, IF_UNDECIDED, predicateOf } from '../report/wording.js';
import { fastestOf, gainOn, leadOf } from '../timing/compare.js';
import { gateChecks } from '../timing/gate.js';
import type { Comparison, Measured } from '../timing/result.js';
import type { Standard } from '../timing/statistics.js';
import { adviceIfAssemblyScript } from './advice.js';
import { type CompiledBuild, isCompiled } from './build.js';
import type { Garbage } from './child/probes.js';
import type { BuildSample } from './collect.js';
import { buildToUse, howToBuild } from './flags.js';
import { portingPage } from './judge/wording.js';
import { inChild } from './loading.js';
import type { LoadedRace } from './plan.js';
import type { Explanation } from './race.js';

const NOTHING: Explanation = { sentences: [], advice: [] };

const clauseOf = (gain: Comparison): string => `${gain.to} ${predicateOf(gain, { other: gain.of })}.`;

const HEADINGS = { faster: 'Wasm wins', slower: 'Wasm loses', same: 'Neither wins', undecided: 'No winner' };

export function describeWinner(measured: Measured): Explanation {
  const { timings } = measured;
  const lead = leadOf(measured);
  const fastest = fastestOf(measured, timings);
  const next = fastestOf(
    measured,
    timings.filter(({ file }) => file !== fastest?.file),
  );
  const gain = lead ?? (fastest && gainOn(measured, next?.contender, fastest.contender));
  const heading = lead
    ? `${HEADINGS[lead.verdict]}:`
    : `There is no ${fastest?.isWasm ? 'JavaScript' : 'wasm'} to compare with.`;
  return {
    sentences: [gain ? `${heading} ${clauseOf(gain)}` : heading],
    advice: gain?.verdict === 'undecided' ? [[IF_UNDECIDED]] : [],
  };
}

function describeGate(measured: Measured, percent: number, standard: Standard): Explanation {
  const checks = gateChecks(measured.timings, percent, standard);
  const sentences = checks.map(({ pair: [{ contender: old }, { contender }], outcome }) => {
    const gain = gainOn(measured, old, contender);
    const slower = `over ${percent}% slower than ${old}`;
    const finding = {
      'too slow': `${contender} is ${slower}`,
      within: `${contender} is not ${slower}`,
      undecided: `It is undecided whether ${contender} is ${slower}`,
    }[outcome];
    return `${finding}${gain ? `: it measured ${figureOf(gain)}` : ''}.`;
  });
  return { sentences, advice: checks.some(({ outcome }) => outcome === 'undecided') ? [[IF_UNDECIDED]] : [] };
}

const FLAG_WORDS = {
  unchecked: 'turning bounds checks off',
  minimal: 'collecting between calls, which needs no shadow stack',
};

export function describeFlags(
  measured: Measured,
  [plain, ...others]: readonly CompiledBuild[],
  best: CompiledBuild,
): string[] {
  if (best === plain) return others.length > 0 ? ['No flag is shown to make it faster.'] : [];
  const what =
    best.fasterFlags.length > 1 ? 'Both flags matter' : `The flag that matters is ${FLAG_WORDS[best.fasterFlags[0]]}`;
  const gain = gainOn(measured, plain.id, best.id);
  return [`${what}: that build ${predicateOf(gain, { other: 'the plain one', withInterval: false })}.`];
}

export interface Costs {
  readonly copyingShare?: number | undefined;
  readonly garbage?: Garbage | undefined;
}

/** A probe that fails costs only its sentence. */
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
    sentences.push(`Copying arguments and results takes ${share} of its time.`);
  }
  if (garbage?.bytes === 0) sentences.push('A call makes no garbage.');
  else if (garbage) {
    const copies = garbage.copies > 0 ? `; ${formatBytes(garbage.copies)} of it is copies of its arguments` : '';
    sentences.push(
      `A call makes ${formatBytes(garbage.bytes)} of garbage in ${counted(garbage.objects, 'object')}${copies}.`,
    );
  }
  return sentences;
}

/** Roughly what it takes to allocate an object and to free it. */
const OBJECT_MILLISECONDS = 25e-6;
/** A cost that takes this much of a call's time is the first to work on. */
const LARGE_SHARE = 0.25;

/** The section of docs/porting.md that fits what was measured. */
export function sectionFor({ timings }: Measured, best: CompiledBuild, { copyingShare = 0, garbage }: Costs): string {
  const [{ median }] = timings.filter(({ contender }) => contender === best.id);
  if (copyingShare > LARGE_SHARE) return 'copying';
  if ((garbage?.objects ?? 0) * OBJECT_MILLISECONDS > LARGE_SHARE * median) return 'allocation';
  const [flag] = best.fasterFlags;
  return flag ? { unchecked: 'arrays', minimal: 'the-runtimes' }[flag] : 'what-to-try';
}

export async function explainRace(
  race: LoadedRace,
  measured: Measured,
  rows: readonly BuildSample[],
  standard: Standard,
): Promise<Explanation> {
  const { failIfSlower, sizes } = race.flags;
  const hints = rows.some(({ usesWasm }) => usesWasm)
    ? []
    : rows.flatMap(({ loaded: { build } }) => adviceIfAssemblyScript(build));
  if (measured.isUnchecked) return { sentences: hints, advice: [] };
  if (failIfSlower !== undefined) return describeGate(measured, failIfSlower, standard);

  // Across sizes the table has the verdicts, and the advice is for the largest.
  const winner = sizes ? NOTHING : describeWinner(measured);
  const compiled = rows.map(({ loaded: { build } }) => build).filter(isCompiled);
  const fastest = fastestOf(
    measured,
    measured.timings.filter((row) => compiled.some(({ id }) => id === row.contender)),
  );
  if (!fastest || rows[0].entry.size !== sizes?.at(-1))
    return { ...winner, sentences: [...winner.sentences, ...hints] };
  const builds = compiled.filter(({ file }) => file === fastest.file);
  const best = buildToUse(measured, builds);
  if (sizes) return { sentences: [], advice: [howToBuild(best)] };
  const costs = await costsOf(race, rows, best);
  return {
    sentences: [
      ...winner.sentences,
      [...describeFlags(measured, builds, best), ...describeCosts(costs)].join(' '),
    ].filter(Boolean),
    advice: [
      [`What to try next: ${portingPage(sectionFor(measured, best, costs))}`],
      howToBuild(best),
      ...winner.advice,
    ],
  };
}

export function explainSolvers(measured: Measured, rows: readonly BuildSample[]): Explanation {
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
      howToBuild(
        buildToUse(
          measured,
          compiled.filter((build) => build.file === file),
        ),
      ),
    ),
  };
}
