import type { JSX } from 'preact';
import { EXAMPLE_LAYOUT } from '../bench/core/inputs.js';
import { defaultEngine, formatLayout, formatRulebook, parseLayout, parseRulebook } from '../src/index.js';
import { BenchmarkView } from './benchmark/view.js';
import { FlatView } from './flat/view.js';
import { FractalView } from './fractal/view.js';
import { InputPanel } from './parts/input-panel.js';
import { RecursiveView } from './recursive/view.js';
import { EXAMPLE_RULEBOOK, VIEWS, type View, type ViewProps } from './state/scene.js';
import { useScene } from './state/use-scene.js';

const PAGES: Readonly<Record<View, { title: string; Content: (props: ViewProps) => JSX.Element }>> = {
  flat: { title: 'Flat bugs', Content: FlatView },
  recursive: { title: 'Recursive bugs', Content: RecursiveView },
  fractal: { title: 'Fractal', Content: FractalView },
  benchmark: { title: 'Benchmark', Content: BenchmarkView },
};

export function App(): JSX.Element {
  const { scene, update, visit, damage, dismissDamage } = useScene();
  const { Content } = PAGES[scene.view];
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
              aria-current={view === scene.view ? 'page' : undefined}
              onClick={() => update({ view })}
            >
              {PAGES[view].title}
            </button>
          ))}
        </nav>
        <p class="engine">{defaultEngine() === 'wasm' ? 'WebAssembly SIMD' : 'TypeScript: no WebAssembly SIMD here'}</p>
      </header>
      {damage && (
        <div class="notice" role="alert">
          <span>This link is damaged: {damage}. The page works as usual without it.</span>
          <button type="button" onClick={dismissDamage}>
            Dismiss
          </button>
        </div>
      )}
      <div class="workspace" key={visit}>
        <aside>
          <InputPanel
            label="Layout"
            hint="Paste or drop your input for 2019 day 24."
            rows={6}
            isHidden={scene.view === 'fractal'}
            value={scene.layout}
            example={EXAMPLE_LAYOUT}
            parse={parseLayout}
            format={formatLayout}
            onChange={(layout) => update({ layout })}
          />
          <InputPanel
            label="Rulebook"
            hint="Paste or drop your input for 2017 day 21."
            rows={scene.view === 'fractal' ? 16 : 7}
            isHidden={scene.view !== 'fractal' && scene.view !== 'benchmark'}
            value={scene.rulebook}
            example={EXAMPLE_RULEBOOK}
            parse={parseRulebook}
            format={formatRulebook}
            onChange={(rulebook) => update({ rulebook })}
          />
        </aside>
        <main>
          <Content scene={scene} update={update} />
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
