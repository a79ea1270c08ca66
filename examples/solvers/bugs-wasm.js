// A solver that wraps a wasm module of its own:  deepgrid-bench --puzzle bugs --solver examples/solvers/bugs-wasm.js
//
// deepgrid's build makes the module:  asc first-repeat.as.ts -O3 --runtime stub --initialMemory 64 -o first-repeat.wasm

import { readFileSync } from 'node:fs';

const { instance } = await WebAssembly.instantiate(readFileSync(new URL('first-repeat.wasm', import.meta.url)));

export function part1(text) {
  const layout = text.match(/[#.]/g).reduce((bits, mark, cell) => bits | ((mark === '#') << cell), 0);
  return instance.exports.firstRepeat(layout);
}
