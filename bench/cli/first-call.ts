// Runs in a fresh process: prints the milliseconds that one contender's first call takes.

import { readFileSync } from 'node:fs';
import { coldJobs } from './node-jobs.js';

const [id, name] = process.argv.slice(2);
const job = coldJobs(JSON.parse(readFileSync(0, 'utf8'))).find((each) => each.id === id);
const contender = job?.contenders().find((each) => each.name === name);
if (!contender) throw new Error(`no contender ${name} in a job ${id}`);
const start = performance.now();
contender.run();
const elapsed = performance.now() - start;
console.log(elapsed);
