// A scene as the part of the address after `#`. docs/simulator.md describes the format.
//
// Links must open in every later release: to change a field, add a version and keep reading this one.

import { ALL_CELLS } from '../../src/common/puzzles.js';
import { LIMITS, parseRulebook, type Rulebook } from '../../src/index.js';
import { formatPosition, MAX_ITERATION, MAX_ZOOM, parsePosition } from '../fractal/camera.js';
import { type InputName, isExample, type Scene, SYSTEMS, VIEWS } from './scene.js';

const VERSION = '1';
const MAX_LENGTH = 8192;

/** Finds a link that was cut off or mistyped within its rules, which would otherwise pass for a partial rulebook. */
function checksum(text: string): string {
  return ([...text].reduce((sum, character) => Math.imul(sum ^ character.charCodeAt(0), 0x01000193), 1) >>> 0).toString(
    36,
  );
}

/** Each rule's 13 or 25 pixels after a leading 1, in base 36. */
function packRules({ rules }: Rulebook): string {
  const bitsOf = (sides: string): string => sides.replaceAll('/', '').replaceAll('#', '1').replaceAll('.', '0');
  const packed = [
    ...new Set(rules.map(({ from, to }) => Number.parseInt(`1${bitsOf(from + to)}`, 2).toString(36))),
  ].join('-');
  return `${packed}_${checksum(packed)}`;
}

/** A link that is cut off keeps the rules before the cut. One that is mistyped keeps none. */
function unpackRules(text: string, complain: (damage: string) => void): Rulebook {
  // A link in a sentence may have taken the punctuation after it along.
  const [packed, sum] = text.replace(/[^\w-]+$/, '').split('_');
  if (sum !== undefined && !checksum(packed).startsWith(sum)) throw new Error('mistyped');
  const whole = sum === undefined ? packed.split('-').slice(0, -1) : packed.split('-');
  if (sum !== checksum(packed))
    complain(
      sum === undefined
        ? `it is cut off after ${whole.length} of its rules`
        : 'its very end is missing, but all of its rules are there',
    );
  const rules = whole.map((rule) => {
    const cells = Number.parseInt(rule, 36).toString(2).slice(1).replaceAll('1', '#').replaceAll('0', '.');
    const size = cells.length === 13 ? 2 : 3;
    const side = (pixels: string, width: number): string =>
      pixels.match(new RegExp(`.{1,${width}}`, 'g'))?.join('/') ?? '';
    return `${side(cells.slice(0, size * size), size)} => ${side(cells.slice(size * size), size + 1)}`;
  });
  return parseRulebook(rules.join('\n'));
}

export function formatLink(scene: Scene): string {
  const { view, layout, flatMinute, minute, depth, iteration, camera, stretch } = scene;
  const place = { zoom: camera.zoom, x: formatPosition(camera.x), y: formatPosition(camera.y) };
  // The rules come last, so that their checksum is the first thing that a cut loses.
  const fields = {
    v: VERSION,
    view,
    layout,
    flatMinute,
    minute,
    depth,
    iteration,
    ...place,
    stretch: Number(stretch),
    kinds: Number(scene.byKind),
    system: scene.system,
    rules: packRules(scene.rulebook),
  };
  return `#${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]))}`;
}

export interface OpenedLink {
  readonly scene: Scene;
  /** What is wrong with the link, if anything. */
  readonly damage: string | undefined;
}

/** Keeps every field that is intact, and takes the rest from `fallback`. */
export function parseLink(hash: string, fallback: Scene): OpenedLink {
  const standIn = (name: InputName): string =>
    isExample(fallback, name)
      ? `the example stands in for its ${name}`
      : `the ${name} that was already open stands in for the link’s`;
  const unusable = (cause: string): OpenedLink => ({
    scene: fallback,
    damage: `${cause}; ${standIn('layout')}; ${standIn('rulebook')}`,
  });
  if (hash.length > MAX_LENGTH) return unusable('it is too long');
  const fields = new URLSearchParams(hash.slice(1));
  if (fields.get('v') !== VERSION) return unusable('its format version is not one that this release knows');
  // A link that ends before its rules may have lost digits of its last field.
  if (!fields.has('rules')) fields.delete([...fields.keys()].at(-1) ?? '');

  const damage: string[] = [];
  const lost: string[] = [];
  function field<Value>(name: string, otherwise: Value, parse: (text: string) => Value | undefined): Value {
    try {
      const value = fields.get(name) ? parse(fields.get(name) ?? '') : undefined;
      if (value !== undefined) return value;
    } catch {
      // The same as any other value that makes no sense.
    }
    lost.push(`“${name}”`);
    return otherwise;
  }
  const number = (name: string, otherwise: number, least: number, most: number, isValid = Number.isInteger): number =>
    field(name, otherwise, (text) => [Number(text)].find((value) => isValid(value) && value >= least && value <= most));

  const { camera } = fallback;
  const scene: Scene = {
    view: field('view', fallback.view, (text) => VIEWS.find((view) => view === text)),
    layout: number('layout', fallback.layout, 0, ALL_CELLS),
    flatMinute: number('flatMinute', fallback.flatMinute, 0, LIMITS.minutes),
    minute: number('minute', fallback.minute, 0, LIMITS.minutes),
    depth: number('depth', fallback.depth, -LIMITS.minutes, LIMITS.minutes, Number.isFinite),
    iteration: number('iteration', fallback.iteration, 0, MAX_ITERATION),
    camera: {
      zoom: number('zoom', camera.zoom, 0, MAX_ZOOM, Number.isFinite),
      x: field('x', camera.x, parsePosition),
      y: field('y', camera.y, parsePosition),
    },
    stretch: number('stretch', Number(fallback.stretch), 0, 1) === 1,
    // Links of the first release have no such field, and were shaded by density.
    byKind: fields.get('kinds') === '1',
    system: SYSTEMS.find((name) => name === fields.get('system')) ?? 'flat',
    rulebook: field('rules', fallback.rulebook, (text) => unpackRules(text, (cause) => damage.push(cause))),
  };
  if (lost.length > 0) damage.push(`it has no usable ${lost.join(', ')}`);
  if (lost.includes('“layout”')) damage.push(standIn('layout'));
  if (lost.includes('“rules”')) damage.push(standIn('rulebook'));
  return { scene, damage: damage.join('; ') || undefined };
}
