// Adds up vitest's JSON reports. Here nothing may be left out, so a skipped test counts as failed.

import { readFileSync } from 'node:fs';

const files = process.argv.slice(2).flatMap((path) => JSON.parse(readFileSync(path, 'utf8')).testResults);
// A file that does not even load has no tests of its own to count.
const statuses = files.flatMap((file) =>
  file.assertionResults.length === 0 ? ['failed'] : file.assertionResults.map(({ status }) => status),
);
const passed = statuses.filter((status) => status === 'passed').length;
console.log(`${passed} passed, ${statuses.length - passed} failed`);
process.exitCode = passed === statuses.length ? 0 : 1;
