import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatRulebook } from '../../src/index.js';
import { MAX_ITERATION, MAX_ZOOM, ONE, parsePosition } from '../../web/fractal/camera.js';
import { formatLink, parseLink } from '../../web/state/link.js';
import { EXAMPLE_SCENE, VIEWS } from '../../web/state/scene.js';
import { ROOT, RULEBOOK, seededRulebook, TWO_RULES } from '../support/samples.js';

/** As the first release wrote it. It must open in every later one, so it is never regenerated. */
const SAVED = readFileSync(`${ROOT}test/fixtures/link-v1.txt`, 'utf8').trim();

const open = (link) => parseLink(link, EXAMPLE_SCENE);

it('opens a link of format version 1 whole', () => {
  expect(open(SAVED).damage).toBeUndefined();
  expect(open(SAVED).scene).toEqual({
    view: 'fractal',
    layout: 1205552,
    flatMinute: 74,
    minute: 123,
    depth: -2.5,
    iteration: 300,
    camera: { zoom: 40.25, x: parsePosition('012'.repeat(17)), y: parsePosition('21') },
    stretch: true,
    byKind: false,
    system: 'flat',
    rulebook: RULEBOOK,
  });
});

it('reopens any scene as it was', () => {
  const position = fc.bigInt(0n, ONE - 1n);
  const scenes = fc.record({
    view: fc.constantFrom(...VIEWS),
    layout: fc.nat(2 ** 25 - 1),
    flatMinute: fc.nat(256),
    minute: fc.nat(10_000_000),
    depth: fc.integer({ min: -9999, max: 9999 }).map((sevenths) => sevenths / 7),
    iteration: fc.nat(MAX_ITERATION),
    camera: fc.record({ zoom: fc.double({ min: 0, max: MAX_ZOOM, noNaN: true }), x: position, y: position }),
    stretch: fc.boolean(),
    byKind: fc.boolean(),
    system: fc.constantFrom('flat', 'recursive', 'fractal'),
    rulebook: fc.oneof(fc.constant(TWO_RULES), fc.nat().map(seededRulebook)),
  });
  fc.assert(
    fc.property(scenes, (scene) => void expect(open(formatLink(scene))).toEqual({ scene, damage: undefined })),
    { numRuns: 40 },
  );
});

it('holds a rule once, however often the text repeats it', () => {
  const rulebook = { rules: new Array(5000).fill(TWO_RULES.rules).flat() };
  expect(formatRulebook(open(formatLink({ ...EXAMPLE_SCENE, rulebook })).scene.rulebook)).toBe(
    formatRulebook(TWO_RULES),
  );
});

it('reports a link that is cut off anywhere, and takes no field from it in part', () => {
  const whole = open(SAVED).scene;
  for (let length = 1; length < SAVED.length; length++) {
    const { scene, damage } = open(SAVED.slice(0, length));
    expect(damage).toBeDefined();
    for (const name of ['view', 'layout', 'flatMinute', 'minute', 'depth', 'iteration'])
      expect([whole[name], EXAMPLE_SCENE[name]]).toContain(scene[name]);
    expect(formatRulebook(RULEBOOK).startsWith(formatRulebook(scene.rulebook))).toBe(true);
  }
});

it('keeps everything of a link that lost only its last character', () => {
  const scene = { ...EXAMPLE_SCENE, minute: 77, rulebook: seededRulebook(3) };
  expect(open(formatLink(scene).slice(0, -1))).toEqual({ scene, damage: expect.stringContaining('all of its rules') });
});

it.each([
  ['v=1', 'v=2', /format version/],
  ['view=fractal', 'view=<b>', /“view”/],
  ['minute=123', 'minute=1e99', /“minute”/],
  ['y=21', 'y=3', /“y”/],
  ['rules=', 'rules=1', /rules/],
])('reports a link with %s changed to %s', (field, damage, cause) => {
  expect(open(SAVED.replace(field, damage)).damage).toMatch(cause);
});

it('keeps the other fields of a link in which one is mistyped', () => {
  const { scene } = open(SAVED.replace('minute=123', 'minute=x'));
  expect(scene).toEqual({ ...open(SAVED).scene, minute: EXAMPLE_SCENE.minute });
});
