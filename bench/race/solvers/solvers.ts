// --solver: a race with known answers, in which users' solvers run beside deepgrid's own three ways.

import { relative } from 'node:path';
import { printable } from '../../../src/base/wording.js';
import { EXIT, Failure } from '../../../src/shell/failure.js';
import { NoResult } from '../../hosts/session.js';
import { timeOn } from '../../hosts/time.js';
import type { OwnLoad } from '../../jobs/all.js';
import { PARTS, type Part, solverJob } from '../../jobs/answers.js';
import { KERNEL, THREE_ROWS } from '../../jobs/job.js';
import { compare, undecidedPairs } from '../../timing/compare.js';
import type { Measured, Row, Timing } from '../../timing/result.js';
import type { Budget } from '../../timing/rounds.js';
import { aboutExports, causesFor, nextSteps } from '../advice.js';
import { assemblyScriptBuilds, quoted, type Variants } from '../assemblyscript.js';
import { asGiven, type Build, hasFasterFlags, isCompiled, isExtra, rowOf, userFiles } from '../build.js';
import type { Entry } from '../entry.js';
import { aboutBuild, buildToUse } from '../flags.js';
import { aboutDropped, type Field, LoadFailure, loadBuilds, type Venue } from '../loading.js';
import { TYPESCRIPT } from '../scripts.js';
import type { Difference } from '../values.js';
import { checkSolver, type Fault, type Right } from './check.js';
import { type Contest, explainAnswer, givenInput, truthOf, WrongAnswer } from './puzzles.js';

const VARIANTS: Variants = [
  ['as wasm', []],
  ['as wasm with the faster flags', ['unchecked', 'minimal']],
];

export async function solverBuilds(paths: readonly string[]): Promise<Build[]> {
  const builds: Build[] = [];
  for (const file of userFiles(
    paths,
    THREE_ROWS.map(({ contender }) => contender),
  )) {
    if (file.path.endsWith('.as.ts'))
      builds.push(...(await assemblyScriptBuilds(file, VARIANTS, { usesConfig: false })));
    else builds.push(asGiven(file));
  }
  return builds;
}

function aboutCommand({ kind, path }: Build): string[] {
  if (kind !== 'script') return [];
  const command = quoted(`${TYPESCRIPT.test(path) ? 'npx tsx' : 'node'} ${quoted(relative('.', path))}`);
  return [
    `A script runs as it stands with --command ${command} in place of --solver. ` +
      'If it reads an input of its own, give that same file to --layout or --rulebook.',
  ];
}

export async function loadSolvers(builds: readonly Build[], venue: Venue): Promise<Field> {
  const field = await loadBuilds(builds, venue).catch((error) => {
    if (!(error instanceof LoadFailure && error.cause instanceof NoResult)) throw error;
    // A script may well throw, wait or exit for lack of its input.
    const status = error.cause.reason === 'threw' ? EXIT.badInput : EXIT.different;
    throw new Failure(status, [error.message, ...aboutCommand(error.build)].join('\n'));
  });
  for (const { build, arities } of field.loaded) {
    if (isExtra(build) || PARTS.some((part) => arities.has(`part${part}`))) continue;
    const lack = `${build.file} exports no function part1(text) or part2(text).`;
    throw new Failure(
      EXIT.badInput,
      [lack, ...aboutExports(build, [...arities.keys()]), ...aboutCommand(build)].join('\n'),
    );
  }
  return field;
}

/** The builds of the files that have a part. A constant that holds it is exported only by the build as JavaScript. */
export const solversOf = ({ loaded }: Field, part: Part): Field['loaded'] =>
  loaded.filter(({ build: { file } }) =>
    loaded.some(({ build, arities }) => build.file === file && !isExtra(build) && arities.has(`part${part}`)),
  );

const outcomeOf = ({ attempt }: Fault): string =>
  'error' in attempt ? `throws ${attempt.error}` : `gives ${attempt.answer}`;

const KEEPS_STATE = [
  'It is right on this input in a fresh process, so it was right on its first call only: it keeps state between calls.',
  'Move what it changes, such as a set of the layouts seen, into the function.',
];

function wrong(build: Build, part: Part, fault: Fault, { puzzle }: Contest, more: readonly string[] = []): WrongAnswer {
  const { input, attempt, isRightAlone } = fault;
  const known = 'answer' in attempt ? explainAnswer(puzzle, part, input, attempt.answer) : [];
  return new WrongAnswer(`${build.id} ${'error' in attempt ? outcomeOf(fault) : 'is wrong'}, so it has no time`, [
    `${build.id} fails part${part} on this input:`,
    ...input.split('\n').map((line) => `  ${line}`),
    `${build.id} ${outcomeOf(fault)}`,
    `The right answer is ${truthOf(puzzle, part, input)}`,
    ...(isRightAlone ? KEEPS_STATE : [...known, ...more]),
  ]);
}

const silent = (build: Build, error: NoResult, more: readonly string[] = []): Failure =>
  new Failure(EXIT.different, [`${build.id} ${error.message}.`, ...nextSteps(build, error), ...more].join('\n'));

interface Admitted {
  readonly right: ReadonlyMap<Build, Right>;
  readonly notes: string[];
}

/** Fails on the first solver that is wrong. It is no fault of a source if our flags break it, or JavaScript cannot run it. */
async function admit(field: Field, part: Part, contest: Contest, venue: Venue): Promise<Admitted> {
  const outcomes = new Map<Build, Right | Fault | NoResult>();
  for (const loaded of solversOf(field, part)) {
    const outcome = await checkSolver(loaded, part, contest, venue).catch((error) => {
      if (error instanceof NoResult) return error;
      throw error;
    });
    outcomes.set(loaded.build, outcome);
    if (!('entry' in outcome) && !isExtra(loaded.build)) break;
  }
  const right = new Map([...outcomes].flatMap(([build, each]) => ('entry' in each ? [[build, each]] : [])));
  const notes = [...field.notes, ...[...right.values()].flatMap((each) => each.notes)];
  for (const [build, outcome] of [...outcomes].reverse()) {
    if ('entry' in outcome) continue;
    const isSilent = outcome instanceof NoResult;
    if (hasFasterFlags(build) || (build.kind === 'portable' && (isSilent || 'error' in outcome.attempt))) {
      notes.push(aboutDropped(build, isSilent ? outcome.message : outcomeOf(outcome)));
      continue;
    }
    const others = [...right.keys()].filter(({ file }) => file === build.file);
    const more =
      others.length > 0 ? [...others.map(({ id }) => `${id} is right.`), ...causesFor([build, ...others])] : [];
    throw isSilent ? silent(build, outcome, more) : wrong(build, part, outcome, contest, more);
  }
  return { right, notes };
}

export async function timeSolvers(
  field: Field,
  part: Part,
  contest: Contest,
  venue: Venue,
  budget: Budget,
): Promise<Measured> {
  const { right, notes } = await admit(field, part, contest, venue);
  const builds = [...right.keys()];
  const buildOf = ({ contender }: Row): Build | undefined => builds.find(({ id }) => id === contender);
  // The first solver is shown against deepgrid, and each later one against the first.
  const rows = builds.map((build, index) => rowOf(build, builds, index === 0 ? KERNEL.contender : builds[0].id));
  // The time of a solver that keeps its answers is that of a cache hit, so it is compared with nothing.
  const cached = builds.filter((build) => right.get(build)?.keepsAnswers);
  const comparable = (timings: readonly Timing[]): Timing[] =>
    timings.filter((row) => !cached.some(({ id }) => id === row.contender));
  const own = { inputs: contest.inputs, id: solverJob(contest.inputs, contest.puzzle, part).id };

  const timings = await timeOn<Entry | OwnLoad, Difference>(venue.host, [...THREE_ROWS, ...rows], {
    ...budget,
    timeout: venue.timeout,
    loadOf: (row) => right.get(buildOf(row) as Build)?.entry ?? { ...own, contender: row.contender },
    openPairs: (soFar) => undecidedPairs(comparable(soFar)),
    onFinding(row, { values: [, answer] }) {
      const fault = { input: givenInput(contest), attempt: { answer, milliseconds: 0 }, passed: 0, isRightAlone: true };
      throw wrong(buildOf(row) as Build, part, fault, contest);
    },
    onFailure(row, error) {
      const build = buildOf(row);
      if (!build || !(error instanceof NoResult || error instanceof WrongAnswer)) throw error;
      const cause =
        error instanceof NoResult ? `${error.message}, while it was being timed` : 'goes wrong once it is warm';
      if (hasFasterFlags(build)) notes.push(aboutDropped(build, cause));
      else if (error instanceof WrongAnswer) throw error;
      else throw silent(build, new NoResult(cause, error.reason), error.reason === 'threw' ? KEEPS_STATE : []);
    },
  });

  const measured = { timings, comparisons: compare(comparable(timings)) };
  const compiled = builds
    .filter(isCompiled)
    .filter(({ id }) => comparable(timings).some((row) => row.contender === id));
  const plain = compiled.filter((build) => !hasFasterFlags(build));
  const advice = plain.map(({ file }) =>
    aboutBuild(
      buildToUse(
        measured,
        compiled.filter((each) => each.file === file),
      ),
    ),
  );
  const warnings = cached.map(
    ({ id }) =>
      `Warning: ${id} seems to keep its answers, since it is far faster on an input that it has seen. ` +
      'Its warm time is that of a look-up, so no winner is named.',
  );
  const checked = 'Each solver is right on the given input and on four seeded ones.';
  return {
    ...measured,
    notes: [checked, ...warnings, ...new Set(notes)].map(printable),
    ...(advice.length > 0 && { advice }),
  };
}
