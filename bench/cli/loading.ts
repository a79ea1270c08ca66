// Runs in a fresh process, with nothing else loaded: prints what it costs to load the library that is named.

const start = performance.now();
const { defaultEngine } = await import(process.argv[2]);
const imported = performance.now();
defaultEngine();
console.log(JSON.stringify({ importLibrary: imported - start, startWasm: performance.now() - imported }));

export {};
