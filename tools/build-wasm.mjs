// Compiles all the wasm. In one process, since starting the compiler takes longer than running it.

import asc from 'assemblyscript/asc';

async function compile(...args) {
  const { error } = await asc.main(args, { stderr: process.stderr });
  if (error) throw error;
  // The compiler remembers library files, and the scalar target has a `word` of its own.
  delete asc.libraryFiles.word;
}

// asconfig.json sets options only in these targets, so any other file in the checkout is built without them.
for (const [target, prefix] of Object.entries({ kernels: '', checked: 'checked-' })) {
  await compile('assembly/index.ts', '--target', target);
  await compile('assembly/levels.ts', '--target', target, '--use', 'WIDE=1', '-o', `build/${prefix}wide-kernels.wasm`);
}
await compile('assembly/levels.ts', '--target', 'scalar');
await compile('examples/solvers/first-repeat.as.ts', '--target', 'example');

// The ports of the ladders take none of the kernels' options.
const PLAIN = ['-O3', '--exportRuntime'];
const FASTER = [...PLAIN, '--uncheckedBehavior', 'always', '--runtime', 'minimal'];
for (const puzzle of ['bugs', 'fractal']) {
  await compile(`bench/jobs/builds/${puzzle}.as.ts`, '-o', `build/${puzzle}-port.wasm`, ...PLAIN);
  await compile(`bench/jobs/builds/${puzzle}.as.ts`, '-o', `build/${puzzle}-fast-port.wasm`, ...FASTER);
  await compile(`bench/jobs/assembly/idiomatic-${puzzle}.ts`, '-o', `build/${puzzle}-idiomatic-port.wasm`, ...FASTER);
}
