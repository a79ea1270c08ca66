import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { defaultEngine } from '../src/index.js';
import { BenchmarkView } from './benchmark/view.js';
import { useAnswer } from './check/use-answer.js';
import { CheckView } from './check/view.js';
import { FlatView } from './flat/view.js';
import { FractalView } from './fractal/view.js';
import { Highlights, Intro } from './intro.js';
import { InputPanel } from './parts/input-panel.js';
import { useKeys } from './parts/keys.js';
import { CopyButton, Guarded } from './parts/pieces.js';
import { useDrop } from './parts/use-drop.js';
import { useFocusFallback } from './parts/use-focus.js';
import { useTimeline } from './recursive/use-timeline.js';
import { RecursiveView } from './recursive/view.js';
import { formatLink } from './state/link.js';
import { useRedraws } from './state/redraw.js';
import { type InputName, inputsKey, isExample, VIEWS, type View } from './state/scene.js';
import { useInputs, VIEWS_OF } from './state/use-inputs.js';
import { useScene } from './state/use-scene.js';
import type { ViewProps } from './state/view-props.js';
import { cancelTask, dropTask } from './work/store.js';

/** On a phone the part of a title after `|` is left out. */
const PAGES: Readonly<Record<View, { title: string; Content: (props: ViewProps) => JSX.Element }>> = {
  flat: { title: 'Flat| bugs', Content: FlatView },
  recursive: { title: 'Recursive| bugs', Content: RecursiveView },
  fractal: { title: 'Fractal', Content: FractalView },
  benchmark: { title: 'Benchmark', Content: BenchmarkView },
  check: { title: 'Check| my answer', Content: CheckView },
};

const titleOf = (view: View): string => PAGES[view].title.replace('|', '');

export function App(): JSX.Element {
  useRedraws();
  const { scene, update, damage, dismissDamage } = useScene();
  const inputs = useInputs(scene, update);
  const timeline = useTimeline(scene, update);
  const answer = useAnswer(scene, update);
  const main = useRef<HTMLElement>(null);
  const aside = useRef<HTMLElement>(null);
  const shown = (['layout', 'rulebook'] as const).filter((name) => VIEWS_OF[name].includes(scene.view));
  const broken = shown.filter((name) => inputs[name].error);
  // On a phone the input is below the answers.
  const showAnswers = (wasRead: boolean): void => {
    if (wasRead && (main.current?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
  };
  const isCheck = scene.view === 'check';
  const { isOver, unopened, dismiss } = useDrop((dropped, target) => {
    const box = target.closest<HTMLElement>('[data-input]')?.dataset.input as InputName | undefined;
    if (isCheck && !box) return typeof dropped === 'string' ? answer.setText(dropped) : void answer.open(dropped);
    if (typeof dropped !== 'string') void inputs[box ?? shown[0]].open(dropped).then(showAnswers);
  }, isCheck);
  // With two boxes in view, the keys need the focus in one of them.
  useKeys(shown.length === 1 ? { undo: inputs[shown[0]].undo, redo: inputs[shown[0]].redo } : {});
  useFocusFallback(main);
  const { Content } = PAGES[scene.view];

  useEffect(() => {
    document.title = `${titleOf(scene.view)} · deepgrid`;
  }, [scene.view]);

  // Work goes on across views, but not for an input that is gone.
  const key = inputsKey(scene);
  useEffect(() => {
    for (const name of ['levels', 'charts'] as const) dropTask(name, (other) => other.startsWith(`${scene.layout} `));
    cancelTask('benchmark', (other) => other === key);
  }, [scene.layout, key]);

  // The focus moves on, so that Space plays the view and does not press its tab again.
  const openView = (view: View): void => {
    update({ view, ...(view === 'check' && { system: answer.likelySystem }) });
    main.current?.focus({ preventScroll: true });
  };

  const goToInput = (): void => {
    aside.current?.scrollIntoView();
    aside.current?.focus({ preventScroll: true });
  };

  return (
    <>
      <header class="masthead">
        <h1>
          deep<span>grid</span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <button
              key={view}
              type="button"
              aria-label={titleOf(view)}
              aria-current={view === scene.view ? 'page' : undefined}
              onClick={() => openView(view)}
            >
              {PAGES[view].title.split('|')[0]}
              <span>{PAGES[view].title.split('|')[1]}</span>
            </button>
          ))}
        </nav>
        <p class="engine">{defaultEngine() === 'wasm' ? 'WebAssembly SIMD' : 'JavaScript: no WebAssembly SIMD here'}</p>
        <button type="button" class="to-input" onClick={goToInput}>
          Your input
        </button>
        <CopyButton label="Copy link" text={() => new URL(formatLink(scene), location.href).href} />
      </header>
      {damage && (
        <div class="notice" role="alert">
          <span>This link is damaged: {damage}. Whatever was intact has been opened.</span>
          <button type="button" onClick={dismissDamage}>
            Dismiss
          </button>
        </div>
      )}
      {unopened && (
        <div class="notice" role="alert">
          <span>Drop one file at a time. Only the first was opened. Not opened: {unopened}.</span>
          <button type="button" onClick={dismiss}>
            Dismiss
          </button>
        </div>
      )}
      <div class={isOver ? 'workspace dropping' : 'workspace'}>
        <Intro />
        <Highlights timeline={timeline} update={update} main={main} />
        <aside ref={aside} tabIndex={-1}>
          {shown.map((name) => (
            <InputPanel
              key={name}
              name={name}
              input={inputs[name]}
              isAlone={shown.length === 1}
              onReplaced={showAnswers}
            />
          ))}
        </aside>
        <main ref={main} tabIndex={-1} class={broken.length > 0 ? 'outdated' : undefined}>
          {broken.length > 0 && (
            <p class="notice" role="status">
              Your {broken.join(' and your ')} cannot be read. Everything below is for{' '}
              {broken.every((name) => isExample(scene, name)) ? 'the example' : 'the last input that could be read'}.
            </p>
          )}
          <Guarded key={scene.view}>
            <Content
              scene={scene}
              update={update}
              broken={broken}
              inputs={inputs}
              timeline={timeline}
              answer={answer}
            />
          </Guarded>
        </main>
        <footer class="hint">
          <p>
            <kbd>Space</kbd> plays and pauses; <kbd>←</kbd> <kbd>→</kbd> step. The address always reopens what you see,
            input included.
          </p>
          <p>
            The puzzles are from <a href="https://adventofcode.com">Advent of Code</a>, by Eric Wastl.
          </p>
        </footer>
      </div>
    </>
  );
}
