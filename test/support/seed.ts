import fc from 'fast-check';

fc.configureGlobal({ seed: 2419, numRuns: 200 });
