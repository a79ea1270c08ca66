import { EventEmitter, once } from 'node:events';
import { parse, stringify } from 'devalue';
import { expect, it } from 'vitest';
import { timeOn } from '../../bench/hosts/time.js';
import { leadOf, measuredFrom } from '../../bench/timing/compare.js';
import { wideningFlag } from '../../src/common/widening.js';
import { evolve } from '../../src/index.js';
import { BUGS, deepgrid, json, scratchFile } from '../support/process.js';
import { LAYOUT } from '../support/samples.js';

it.each([
  ['Node', '24.1.0', 'x64', '--experimental-wasm-revectorize'],
  ['Node', '26.0.0', 'x64', '--experimental-wasm-revectorize'],
  ['Chromium', '156', 'x64', '--wasm-revectorize'],
  ['Node', '24.1.0', 'arm64', undefined],
  ...['20.19.0', '22.12.0', '25.0.0', '28.0.0'].map((version) => ['Node', version, 'x64', undefined]),
  ['Chromium', '155', 'x64', undefined],
  ['Firefox', '160', 'x64', undefined],
])('the flag of %s %s on %s is %s', (name, version, architecture, flag) => {
  expect(wideningFlag(name, version, architecture)).toBe(flag);
});

it.each(['', '--engine wasm-wide'])('a long run with "%s" complains of no flag, on any Node', (option) => {
  const { stdout, stderr } = deepgrid(`${BUGS} --minutes 20000 --json ${option}`);
  expect([JSON.parse(stdout), stderr]).toMatchObject([{ bugs: 198445, engine: option ? 'wasm-wide' : 'wasm' }, '']);
});

it('goes on from one engine’s checkpoint on the other, on threads', () => {
  const options = `--threads 2 --checkpoint ${scratchFile('run.checkpoint')}`;
  for (const [minutes, engine] of [
    [5001, 'wasm-wide'],
    [9000, 'wasm'],
    [15_003, 'wasm-wide'],
  ])
    expect(json(`${BUGS} --minutes ${minutes} --engine ${engine} ${options}`).bugs).toBe(evolve(LAYOUT, minutes).bugs);
});

it('times a row that needs the flag on the host that has it, and never calls that row the best wasm', async () => {
  const hostAt = (times) => ({
    connect(receive) {
      const child = new EventEmitter();
      const send = (message) => {
        const [method, id] = parse(message);
        if (method === 'exit') child.emit('exit');
        else
          receive(
            stringify({ done: { result: method === 'takeTurn' ? [times[id]] : method === 'warmUp' ? {} : undefined } }),
          );
      };
      return { send, ended: once(child, 'exit') };
    },
  });
  const host = { ...hostAt({ script: 90, narrow: 9, wide: 18 }), flagged: hostAt({ wide: 3 }) };
  const rows = [
    { contender: 'script', isWasm: false },
    { contender: 'narrow', isWasm: true },
    { contender: 'wide', isWasm: true, needsFlag: true },
  ];
  const timings = await timeOn(host, rows, { maxTime: 0, isShared: true, loadOf: () => 0 });
  expect(timings.map(({ median }) => median)).toEqual([90, 9, 3]);
  expect(leadOf(measuredFrom(timings))).toMatchObject({ to: 'narrow', ratio: 10 });
});
