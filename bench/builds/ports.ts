// The ladder's plain code for each puzzle, as JavaScript and as each build of wasm, behind one signature.

import bugsFastPort from 'wasm:bugs-fast-port';
import bugsPort from 'wasm:bugs-port';
import fractalFastPort from 'wasm:fractal-fast-port';
import fractalPort from 'wasm:fractal-port';
import { instantiateManaged } from '../../src/engines/wasm/kernels.js';
import { compiledRules } from '../../src/fractal/rulebook.js';
import { type Image, type Layout, neighbours, type Rulebook } from '../../src/index.js';
import * as plainBugs from './bugs.as.js';
import * as plainFractal from './fractal.as.js';

/** flags.json has the compiler's flags for the two builds of wasm. */
export type Build = 'javascript' | 'port' | 'fast-port';

/** What both sources export. In wasm, an array is its address. */
type PortExports = { table(): number; run(start: number, steps: number): number };

const START_KEY = 0b111_100_010;

function loadPort(
  bytes: Uint8Array<ArrayBuffer>,
  table: ArrayLike<number>,
): ReturnType<typeof instantiateManaged<PortExports>> {
  const port = instantiateManaged<PortExports>(bytes);
  port.__getInt32ArrayView(port.table()).set(table);
  return port;
}

/** The result gives the levels after some minutes, with depth 0 in the middle. */
export function portedBugs(build: Build): (layout: Layout, minutes: number) => Uint32Array {
  const masks = new Int32Array(75);
  for (let cell = 0; cell < 25; cell++) {
    for (const next of neighbours(cell, { recursive: true })) masks[25 * (next.depth + 1) + cell] |= 1 << next.cell;
  }
  if (build === 'javascript') {
    plainBugs.table().set(masks);
    return plainBugs.run;
  }
  const port = loadPort(build === 'port' ? bugsPort() : bugsFastPort(), masks);
  return (layout, minutes) => {
    const levels = port.__getUint32Array(port.run(layout, minutes));
    if (build === 'fast-port') port.__collect();
    return levels;
  };
}

/** The result gives the image after some iterations, in memory that its next call writes again. */
export function portedFractal(build: Build, rulebook: Rulebook): (iterations: number) => Image {
  const { tables } = compiledRules(rulebook);
  const rules = [...tables[2], ...tables[3]];
  const square = (pixels: Uint8Array): Image => ({
    width: Math.sqrt(pixels.length),
    height: Math.sqrt(pixels.length),
    pixels,
  });
  if (build === 'javascript') {
    plainFractal.table().set(rules);
    return (iterations) => square(plainFractal.run(START_KEY, iterations));
  }
  const port = loadPort(build === 'port' ? fractalPort() : fractalFastPort(), rules);
  let copy = new Uint8Array(0);
  return (iterations) => {
    const pixels = port.__getUint8ArrayView(port.run(START_KEY, iterations));
    if (copy.length !== pixels.length) copy = new Uint8Array(pixels.length);
    copy.set(pixels);
    if (build === 'fast-port') port.__collect();
    return square(copy);
  };
}
