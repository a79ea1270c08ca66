// A scene as the part of the address after `#`. docs/simulator.md describes the format.
//
// Links must open in every later release: to change a field, add a version and keep reading this one.

import { LIMITS, parseRulebook, type Rulebook } from '../../src/index.js';
import { formatPosition, MAX_ITERATION, MAX_ZOOM, parsePosition } from '../fractal/camera.js';
import { type Scene, VIEWS } from './scene.js';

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

function unpackRules(text: string): Rulebook {
  const [packed, sum] = text.split('_');
  if (sum !== checksum(packed)) throw new Error('its rules are incomplete');
  const rules = packed.split('-').map((rule) => {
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
    rules: packRules(scene.rulebook),
  };
  return `#${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]))}`;
}

/** Throws an error that says what is wrong with the link. */
export function parseLink(hash: string): Scene {
  if (hash.length > MAX_LENGTH) throw new Error('it is too long');
  const fields = new URLSearchParams(hash.slice(1));
  const text = (name: string): string => {
    const value = fields.get(name);
    if (!value) throw new Error(`its field “${name}” is missing`);
    return value;
  };
  const checked = <Value>(name: string, value: Value | undefined): Value => {
    if (value === undefined) throw new Error(`its field “${name}” has a value that makes no sense`);
    return value;
  };
  const number = (name: string, least: number, most: number, isValid = Number.isInteger): number => {
    const value = Number(text(name));
    return checked(name, isValid(value) && value >= least && value <= most ? value : undefined);
  };
  const position = (name: string): bigint => checked(name, parsePosition(text(name)));

  if (text('v') !== VERSION) throw new Error('its format version is not one that this release knows');
  return {
    view: checked(
      'view',
      VIEWS.find((view) => view === text('view')),
    ),
    layout: number('layout', 0, 2 ** 25 - 1),
    flatMinute: number('flatMinute', 0, LIMITS.minutes),
    minute: number('minute', 0, LIMITS.minutes),
    depth: number('depth', -LIMITS.minutes, LIMITS.minutes, Number.isFinite),
    iteration: number('iteration', 0, MAX_ITERATION),
    camera: { zoom: number('zoom', 0, MAX_ZOOM, Number.isFinite), x: position('x'), y: position('y') },
    stretch: number('stretch', 0, 1) === 1,
    rulebook: unpackRules(text('rules')),
  };
}
