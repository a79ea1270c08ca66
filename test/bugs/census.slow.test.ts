import { expect, it } from 'vitest';
import { selectEngine } from '../../src/engines/select.js';
import { census, firstRepeat } from '../../src/index.js';
import { REFERENCE, WASM } from '../support/samples.js';

const LAYOUTS = 2 ** 25;

/** Another method than the census's own: peel the leaves off the graph of successors until only cycles are left. */
function censusByPeeling() {
  const next = new Uint32Array(LAYOUTS).map((_, layout) => layout);
  selectEngine(WASM).stepFlat(next, 1);
  const waitingFor = new Int32Array(LAYOUTS);
  for (let layout = 0; layout < LAYOUTS; layout++) waitingFor[next[layout]]++;
  const unreachable = waitingFor.reduce((count, sources) => count + (sources === 0 ? 1 : 0), 0);

  const weight = new Uint32Array(LAYOUTS).fill(1);
  const height = new Uint16Array(LAYOUTS);
  for (let leaf = 0; leaf < LAYOUTS; leaf++) {
    for (let layout = leaf; waitingFor[layout] === 0; layout = next[layout]) {
      waitingFor[layout] = -1;
      waitingFor[next[layout]]--;
      weight[next[layout]] += weight[layout];
      height[next[layout]] = Math.max(height[next[layout]], height[layout] + 1);
    }
  }

  const cycles = [];
  let longestRun = 0;
  for (let layout = 0; layout < LAYOUTS; layout++) {
    if (waitingFor[layout] < 0) continue;
    const cycle = { layout, period: 0, basin: 0 };
    let longestWayIn = 0;
    for (let member = layout; waitingFor[member] > 0; member = next[member]) {
      waitingFor[member] = -1;
      cycle.period++;
      cycle.basin += weight[member];
      longestWayIn = Math.max(longestWayIn, height[member]);
    }
    cycles.push(cycle);
    longestRun = Math.max(longestRun, longestWayIn + cycle.period);
  }
  return { cycles, unreachable, longestRun };
}

it('agrees with a walk over the whole graph of layouts', () => {
  const { longestRunStart, ...result } = census();
  expect(result).toEqual(censusByPeeling());
  expect(result.cycles.reduce((sum, { basin }) => sum + basin, 0)).toBe(LAYOUTS);
  expect(firstRepeat(longestRunStart, REFERENCE).minute).toBe(result.longestRun);
});
