// A number or a solver's output in, and the verdict of `deepgrid/check` out.

import type { JSX } from 'preact';
import { describeVerdict, type Excerpt } from '../../src/check/index.js';
import { Card } from '../parts/pieces.js';
import { TaskBar } from '../parts/task-bar.js';
import { kept } from '../state/kept.js';
import { inputsKey, type ViewProps } from '../state/scene.js';
import { cancelTask, startTask, taskOf } from '../work/store.js';

const SYSTEMS = { flat: 'Flat bugs', recursive: 'Recursive bugs', fractal: 'Fractal' };

/** The library's advice names the command's options, which have other forms here. */
const forThePage = (line: string): string =>
  line
    .replace(/check that \(--against.*\)/, 'paste that here')
    .replace('add --recursive', 'choose “Recursive bugs” above');

function Cells({
  rows,
  other,
  caption,
}: {
  rows: readonly string[];
  other: readonly string[];
  caption: string;
}): JSX.Element {
  return (
    <figure>
      <div class="excerpt" role="img" aria-label={`${caption}: ${rows.join('/')}`} style={{ '--columns': rows.length }}>
        {rows.flatMap((row, y) =>
          [...row].map((cell, x) => (
            <i key={`${y} ${x}`} class={`${cell === '#' ? 'lit' : ''} ${cell === other[y][x] ? '' : 'differs'}`} />
          )),
        )}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Excerpts({
  excerpt: { yours, truth, top, left },
  depth,
}: {
  excerpt: Excerpt;
  depth: number | undefined;
}): JSX.Element {
  return (
    <div class="excerpts">
      <Cells rows={yours} other={truth} caption="Yours" />
      <Cells rows={truth} other={yours} caption="The truth" />
      <p class="hint">
        {depth === undefined ? `From row ${top}, column ${left}` : `Depth ${depth}`}. The cells that differ are outlined
        in <b>orange</b>.
      </p>
    </div>
  );
}

export function CheckView({ scene, broken }: ViewProps): JSX.Element {
  const [system, setSystem] = kept('system to check', 'flat');
  const [text, setText] = kept('text to check', '');
  const key = `${system} ${inputsKey(scene)} ${text}`;
  const task = taskOf('check', key);
  const verdict = task?.result;
  const difference = verdict && 'unit' in verdict ? verdict.difference : undefined;
  const isBlocked = text.trim() === '' || broken.includes(system === 'fractal' ? 'rulebook' : 'layout');
  const check = (): void =>
    startTask(
      'check',
      key,
      system === 'fractal'
        ? { text, rulebook: scene.rulebook }
        : { text, layout: scene.layout, recursive: system === 'recursive' },
    );

  return (
    <>
      <Card title="Check my answer">
        <p class="hint">
          Put your puzzle input in its box. Then give a number that was rejected, or whatever your solver printed: a
          state, a trace or a log of counts.
        </p>
        <div class="segments">
          {Object.entries(SYSTEMS).map(([name, title]) => (
            <button key={name} type="button" aria-pressed={name === system} onClick={() => setSystem(name)}>
              {title}
            </button>
          ))}
        </div>
        <textarea
          class="printed"
          aria-label="Your answer or output"
          rows={8}
          wrap="off"
          spellcheck={false}
          placeholder="1979"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <div class="buttons">
          <button type="button" class="primary" disabled={isBlocked} onClick={check}>
            Check
          </button>
        </div>
        {task?.failure && (
          <p class="error" role="alert">
            {forThePage(task.failure)}
          </p>
        )}
      </Card>
      {task && task.status !== 'failed' && (
        <TaskBar task={task} label="The check" onCancel={() => cancelTask('check')} />
      )}
      {verdict && (
        <Card title={verdict.same ? 'Right' : 'Not right'}>
          <div class={verdict.same ? 'verdict right' : 'verdict'} role="status">
            {describeVerdict(verdict).map(forThePage).join('\n')}
          </div>
          {difference?.excerpt && <Excerpts excerpt={difference.excerpt} depth={difference.cell?.depth} />}
        </Card>
      )}
    </>
  );
}
