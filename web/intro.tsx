// What the page is, and ways into the views that are most worth seeing.

import type { JSX } from 'preact';
import { WHOLE_IMAGE } from './fractal/camera.js';
import { showFarMinute } from './recursive/moments.js';
import type { Scene, Update } from './state/scene.js';

export function Intro(): JSX.Element {
  return (
    <p class="intro">
      Two Advent of Code puzzles, live on WebAssembly: <a href="https://adventofcode.com/2019/day/24">bugs</a> that
      breed on grids within grids, and <a href="https://adventofcode.com/2017/day/21">fractal art</a> that grows by a
      rulebook.
    </p>
  );
}

export function Highlights({ scene, update }: { scene: Scene; update: Update }): JSX.Element {
  const ways: Readonly<Record<string, () => void>> = {
    'Grids within grids': () => update({ view: 'recursive', minute: 30, depth: 0 }),
    '20,000 minutes in one picture': () => {
      update({ view: 'recursive' });
      showFarMinute(scene.layout, 20_000, update);
    },
    'A fractal 10⁴⁸ pixels wide': () => update({ view: 'fractal', iteration: 300, camera: WHOLE_IMAGE }),
  };
  return (
    <div class="highlights">
      <span class="hint">See</span>
      {Object.entries(ways).map(([name, go]) => (
        <button key={name} type="button" onClick={go}>
          {name}
        </button>
      ))}
    </div>
  );
}
