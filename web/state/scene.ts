// Everything that decides what the page shows. A link holds exactly this.

import { EXAMPLE_LAYOUT, EXAMPLE_SEED, randomRulebook } from '../../bench/core/inputs.js';
import { type Layout, parseLayout, parseRulebook, type Rulebook } from '../../src/index.js';
import { type Camera, WHOLE_IMAGE } from '../fractal/camera.js';

export const VIEWS = ['flat', 'recursive', 'fractal', 'benchmark'] as const;
export type View = (typeof VIEWS)[number];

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
}

export type Update = (change: Partial<Scene> | ((scene: Scene) => Partial<Scene>)) => void;

export interface ViewProps {
  readonly scene: Scene;
  readonly update: Update;
}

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
};
