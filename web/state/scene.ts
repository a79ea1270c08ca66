// Everything that decides what the page shows. A link holds exactly this.

import { EXAMPLE_LAYOUT, EXAMPLE_SEED } from '../../src/common/puzzles.js';
import { randomRulebook } from '../../src/common/seeded.js';
import {
  formatLayout,
  formatRulebook,
  type Layout,
  parseLayout,
  parseRulebook,
  type Rulebook,
} from '../../src/index.js';
import { type Camera, WHOLE_IMAGE } from '../fractal/camera.js';

export const VIEWS = ['flat', 'recursive', 'fractal', 'benchmark', 'check'] as const;
export type View = (typeof VIEWS)[number];

export const SYSTEMS = ['flat', 'recursive', 'fractal'] as const;
export type SystemName = (typeof SYSTEMS)[number];

export interface Scene {
  readonly view: View;
  readonly layout: Layout;
  readonly flatMinute: number;
  readonly minute: number;
  /** The level in focus; between two whole numbers while zooming. */
  readonly depth: number;
  readonly rulebook: Rulebook;
  readonly iteration: number;
  readonly camera: Camera;
  readonly stretch: boolean;
  /** Whether the map colours each kind of block, in place of shading by density. */
  readonly byKind: boolean;
  /** What the Check view checks for. */
  readonly system: SystemName;
}

export type InputName = 'layout' | 'rulebook';

/** With `isSameEntry`, even another input makes no new entry in the browser's history. */
export type Update = (
  change: Partial<Scene> | ((scene: Scene) => Partial<Scene>),
  options?: { readonly isSameEntry?: boolean | undefined },
) => void;

export const EXAMPLE_RULEBOOK = randomRulebook(EXAMPLE_SEED);

export const EXAMPLE_SCENE: Scene = {
  view: 'flat',
  layout: parseLayout(EXAMPLE_LAYOUT),
  flatMinute: 0,
  minute: 10,
  depth: 0,
  rulebook: parseRulebook(EXAMPLE_RULEBOOK),
  iteration: 5,
  camera: WHOLE_IMAGE,
  stretch: true,
  byKind: true,
  system: 'flat',
};

/** An input as clean text, which also tells two inputs apart. */
export function textOf(scene: Scene, name: InputName): string {
  return name === 'layout' ? formatLayout(scene.layout) : formatRulebook(scene.rulebook);
}

export const isExample = (scene: Scene, name: InputName): boolean =>
  textOf(scene, name) === textOf(EXAMPLE_SCENE, name);

/** All that the benchmark and the checks depend on. */
export const inputsKey = (scene: Scene): string => `${scene.layout} ${textOf(scene, 'rulebook')}`;
