// Measures how often the benchmark is right on real processes, for docs/method.md. Build first.
//
//   node tools/verdict-rates.mjs [RACES]
//
// It races a hash loop against its own copy and against 5% more of it, alone and then beside three busy processes.

import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BENCH = fileURLToPath(new URL('../dist/deepgrid-bench.js', import.meta.url));
const RACES = Number(process.argv[2] ?? 20);

const folder = mkdtempSync(join(tmpdir(), 'deepgrid-rates-'));
process.on('exit', () => rmSync(folder, { recursive: true })).on('SIGINT', () => process.exit(1));

// The hash is stored and not returned, so that more steps give the same result.
const loop = (steps) => `const kept = new Int32Array(1);
export function work() {
  let hash = kept[0];
  for (let step = 0; step < ${steps}; step++) hash = Math.imul(hash ^ step, 16777619);
  kept[0] = hash;
  return 1;
}`;
for (const [name, steps] of Object.entries({ first: 100_000, copy: 100_000, more: 105_000 }))
  writeFileSync(join(folder, `${name}.mjs`), loop(steps));

function race(other) {
  const start = performance.now();
  const json = execFileSync(process.execPath, [BENCH, 'first.mjs', `${other}.mjs`, '--json'], { cwd: folder });
  return { verdict: JSON.parse(json).jobs[0].comparisons[0].verdict, seconds: (performance.now() - start) / 1000 };
}

function report(machine, other) {
  const races = Array.from({ length: RACES }, () => race(other));
  const counts = ['faster', 'slower', 'same', 'undecided'].map(
    (wanted) => `${races.filter(({ verdict }) => verdict === wanted).length} ${wanted}`,
  );
  const seconds = races.map((each) => each.seconds).sort((a, b) => a - b);
  const times = `${seconds.filter((time) => time < 10).length} under 10 s, median ${seconds[RACES >> 1].toFixed(1)} s`;
  console.log(`${machine}, ${other}: ${counts.join(', ')}; ${times}`);
}

for (const other of ['copy', 'more']) report('quiet', other);

// Each ends by itself when this process does.
const SPIN =
  'process.stdin.resume().on("end", process.exit); (function spin() { for (let i = 0; i < 1e8; i++); setImmediate(spin); })()';
const busy = [0, 1, 2].map(() => spawn(process.execPath, ['-e', SPIN]));
for (const other of ['copy', 'more']) report('busy', other);
for (const child of busy) child.kill();
