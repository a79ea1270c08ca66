// The ladder's plain algorithm for each puzzle, as JavaScript and as each build of wasm, behind one signature.
// tools/build-wasm.mjs has the source and the flags of each build.

import bugsFastPort from 'wasm:bugs-fast-port';
import bugsIdiomaticPort from 'wasm:bugs-idiomatic-port';
import bugsPort from 'wasm:bugs-port';
import fractalFastPort from 'wasm:fractal-fast-port';
import fractalIdiomaticPort from 'wasm:fractal-idiomatic-port';
import fractalPort from 'wasm:fractal-port';
import { instantiateManaged } from '../../../src/engines/wasm/kernels.js';
import { compiledRules } from '../../../src/fractal/rulebook.js';
import { type Image, imageSize, type Layout, neighbours, type Rulebook } from '../../../src/index.js';
import * as plainBugs from './bugs.as.js';
import * as plainFractal from './fractal.as.js';

const PORTS = {
  port: { bugs: bugsPort, fractal: fractalPort, mustCollect: false },
  'fast port': { bugs: bugsFastPort, fractal: fractalFastPort, mustCollect: true },
  'idiomatic port': { bugs: bugsIdiomaticPort, fractal: fractalIdiomaticPort, mustCollect: true },
};

/** `reference` is the source of `port` as JavaScript. */
export type PortName = 'reference' | keyof typeof PORTS;

/** What every source exports. In wasm, an array is its address. */
type PortExports = { table(): number; run(start: number, steps: number): number };

const START_KEY = 0b111_100_010;

/** The returned function runs the port, and passes the port's array to `copy`. */
function loadPort<View, Result>(
  name: keyof typeof PORTS,
  puzzle: 'bugs' | 'fractal',
  table: ArrayLike<number>,
  copy: (view: View, steps: number) => Result,
): (start: number, steps: number) => Result {
  const port = instantiateManaged<PortExports>(PORTS[name][puzzle]());
  (port.__getArrayView(port.table()) as Int32Array).set(table);
  return (start, steps) => {
    const result = copy(port.__getArrayView(port.run(start, steps)) as View, steps);
    if (PORTS[name].mustCollect) port.__collect();
    return result;
  };
}

/** The returned function gives the levels after some minutes, with depth 0 in the middle. */
export function portedBugs(name: PortName): (layout: Layout, minutes: number) => Uint32Array {
  const masks = new Int32Array(75);
  for (let cell = 0; cell < 25; cell++) {
    for (const next of neighbours(cell, { recursive: true })) masks[25 * (next.depth + 1) + cell] |= 1 << next.cell;
  }
  if (name !== 'reference') return loadPort(name, 'bugs', masks, (levels: Uint32Array) => levels.slice());
  plainBugs.table().set(masks);
  return plainBugs.run;
}

/** The returned function gives the image after some iterations, in memory that the next call overwrites. */
export function portedFractal(name: PortName, rulebook: Rulebook): (iterations: number) => Image {
  const { tables } = compiledRules(rulebook);
  const rules = [...tables[2], ...tables[3]];
  const square = (pixels: Uint8Array): Image => ({
    width: Math.sqrt(pixels.length),
    height: Math.sqrt(pixels.length),
    pixels,
  });
  if (name === 'reference') {
    plainFractal.table().set(rules);
    return (iterations) => square(plainFractal.run(START_KEY, iterations));
  }
  let copy = new Uint8Array(0);
  const run = loadPort(name, 'fractal', rules, (pixels: Uint8Array, iterations) => {
    const area = Number(imageSize(iterations)) ** 2;
    if (copy.length !== area) copy = new Uint8Array(area);
    copy.set(pixels.subarray(0, area));
    return square(copy);
  });
  return (iterations) => run(START_KEY, iterations);
}
