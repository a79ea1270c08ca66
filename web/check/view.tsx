// A number or a solver's output in, and the verdict of `deepgrid/check` out.

import type { JSX } from 'preact';
import { describeVerdict, type Excerpt, type PartVerdict } from '../../src/check/index.js';
import { capitalised } from '../../src/common/sentences.js';
import { DeepgridError } from '../../src/index.js';
import { Card, FileButton } from '../parts/pieces.js';
import { TaskBar } from '../parts/task-bar.js';
import { parseInput } from '../state/input-text.js';
import { type InputName, inputsKey, isExample, type Scene, SYSTEMS, textOf } from '../state/scene.js';
import type { ViewProps } from '../state/view-props.js';
import { cancelTask, startTask, taskOf } from '../work/store.js';
import { AnswerBox } from './answer-box.js';
import { inputOf } from './use-answer.js';

const TITLES = { flat: 'Flat bugs', recursive: 'Recursive bugs', fractal: 'Fractal' };

function Cells({ excerpt, side }: { excerpt: Excerpt; side: 'yours' | 'truth' }): JSX.Element {
  const [rows, caption] = [excerpt[side], side === 'yours' ? 'Yours' : 'The truth'];
  const differs = (x: number, y: number): boolean => excerpt.yours[y][x] !== excerpt.truth[y][x];
  return (
    <figure>
      <div class="excerpt" role="img" aria-label={`${caption}: ${rows.join('/')}`} style={{ '--columns': rows.length }}>
        {rows.flatMap((row, y) =>
          [...row].map((cell, x) => (
            <i key={`${y} ${x}`} class={`${cell === '#' ? 'lit' : ''} ${differs(x, y) ? 'differs' : ''}`} />
          )),
        )}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Excerpts({ excerpt, depth }: { excerpt: Excerpt; depth: number | undefined }): JSX.Element {
  const { top, left } = excerpt;
  return (
    <div class="excerpts">
      <Cells excerpt={excerpt} side="yours" />
      <Cells excerpt={excerpt} side="truth" />
      <p class="hint">
        {depth === undefined ? `From row ${top}, column ${left}` : `Depth ${depth}`}. The cells that differ are outlined
        in <b>orange</b>.
      </p>
    </div>
  );
}

function headingOf(verdict: string, parts: readonly PartVerdict[] = []): string {
  const words = parts.map(({ part, status }) => `part ${part} ${status === 'missing' ? 'not there' : status}`);
  return parts.some(({ status }) => status !== 'missing') ? `${verdict}: ${words.join(', ')}` : verdict;
}

/** Far more than any puzzle input has. */
const MOST_INPUT_CHARACTERS = 20_000;

/** The input that a text could be, if it is not the one in use. */
function otherInputIn(text: string, scene: Scene): InputName | undefined {
  return (text.length > MOST_INPUT_CHARACTERS ? [] : (['layout', 'rulebook'] as const)).find((name) => {
    const parts = parseInput(name, text);
    return !(parts instanceof DeepgridError) && textOf({ ...scene, ...parts }, name) !== textOf(scene, name);
  });
}

export function CheckView({ scene, broken, answer, inputs }: ViewProps): JSX.Element {
  const { system, text, refusal } = answer;
  const key = `${system} ${inputsKey(scene)} ${answer.version}`;
  const task = taskOf('check', key);
  const { verdict, doubt, hasLevels, system: judged = system } = task?.result ?? {};
  const difference = verdict && 'unit' in verdict ? verdict.difference : undefined;
  const systems = [...new Set([system, ...SYSTEMS])].filter((name) => !broken.includes(inputOf(name)));
  const isBlocked = text.trim() === '' || systems[0] !== system;
  const check = (): void => {
    answer.forgetRefusal();
    startTask('check', key, { text, systems, layout: scene.layout, rulebook: scene.rulebook });
  };
  const switched = judged !== system && (
    <p class="remark">
      {hasLevels ? 'This output has levels, so it was checked as' : 'This output is right for'} “{TITLES[judged]}”,
      although you chose “{TITLES[system]}”.
    </p>
  );
  const offered = otherInputIn(text, scene);
  const takeAsInput = (name: InputName): void => {
    inputs[name].replace(text);
    answer.setText('');
  };

  return (
    <>
      <Card title="Check my answer">
        <p class="hint">
          Put your puzzle input in its box. Then type, paste or drop a number that was rejected, or whatever your solver
          printed: its answers, a state, a trace or a log of counts.
        </p>
        <div class="segments">
          {SYSTEMS.map((name) => (
            <button key={name} type="button" aria-pressed={name === system} onClick={() => answer.setSystem(name)}>
              {TITLES[name]}
            </button>
          ))}
        </div>
        <AnswerBox answer={answer} />
        {offered && (
          <p class="notice">
            <span>This looks like a puzzle input.</span>
            <button type="button" onClick={() => takeAsInput(offered)}>
              Use it as the {offered}
            </button>
          </p>
        )}
        <div class="buttons">
          <button type="button" class="primary" disabled={isBlocked} onClick={check}>
            Check
          </button>
          <FileButton label="File with your output" onFile={answer.open} />
        </div>
        {(refusal ?? task?.failure) && (
          <p class="error" role="alert">
            {refusal ?? task?.failure}
          </p>
        )}
      </Card>
      {task && task.status !== 'failed' && (
        <TaskBar task={task} label="The check" onCancel={() => cancelTask('check')} />
      )}
      {doubt && (
        <Card title={headingOf('No verdict', doubt.parts)}>
          {switched}
          <div class="verdict undecided" role="status">
            {capitalised(doubt.message)}
          </div>
        </Card>
      )}
      {verdict && (
        <Card title={headingOf(verdict.same ? 'Right' : 'Not right', 'unit' in verdict ? verdict.parts : [])}>
          {switched}
          {isExample(scene, inputOf(judged)) && (
            <p class="remark">
              This is for the example. If you have a {inputOf(judged)} of your own, put it in its box.
            </p>
          )}
          <div class={verdict.same ? 'verdict right' : 'verdict'} role="status">
            {describeVerdict(verdict).join('\n')}
          </div>
          {difference?.excerpt && <Excerpts excerpt={difference.excerpt} depth={difference.cell?.depth} />}
        </Card>
      )}
    </>
  );
}
