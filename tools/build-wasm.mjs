// Compiles every target of asconfig.json. In one process, since starting the compiler takes longer than running it.

import asc from 'assemblyscript/asc';

const ENTRIES = {
  release: 'assembly/index.ts',
  checked: 'assembly/index.ts',
  scalar: 'bench/assembly/index.ts',
  example: 'examples/solvers/first-repeat.as.ts',
};

for (const [target, entry] of Object.entries(ENTRIES)) {
  const { error } = await asc.main([entry, '--target', target], { stderr: process.stderr });
  if (error) throw error;
  // The compiler remembers library files, and the scalar target has a `word` of its own.
  delete asc.libraryFiles.word;
}
