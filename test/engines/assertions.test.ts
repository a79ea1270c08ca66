// The build that the other engine tests have just run on really has its assertions on.

import kernelBytes from 'wasm:kernels';
import { expect, it } from 'vitest';
import { instantiate } from '../../src/engines/wasm/kernels.js';

const { kernels } = instantiate(kernelBytes());
const { INPUT, BATCH_LAYOUTS, BUFFER_BYTES, COUNT_ITERATIONS, STARTS_MINUTES, TEXT_CAPACITY } = kernels;

it.each([
  ['countTile', [INPUT.value, 2000, 1], 'does not fit SLABS'],
  ['countStarts', [STARTS_MINUTES.value + 1], 'does not fit SLABS'],
  ['firstRepeats', [BATCH_LAYOUTS.value + 1, 0], 'more than BATCH_LAYOUTS'],
  ['findRepeat', [2 ** 25, INPUT.value], 'more than 25 bits'],
  ['stepLayouts', [INPUT.value, INPUT.value, BUFFER_BYTES.value], 'do not fit a buffer'],
  ['readRules', [TEXT_CAPACITY.value + 1], 'does not fit INPUT'],
  ['countLit', [0, 0, 0, COUNT_ITERATIONS.value + 1], 'would not be exact'],
  ['enhanceTwos', [1000, 1000], 'does not fit OUTPUT'],
  ['enhanceThrees', [1000, 1000], 'does not fit OUTPUT'],
])('%s aborts with words when given %j', (name, args, words) => {
  expect(() => kernels[name](...args)).toThrow(new RegExp(`${words}.* at assembly/`));
});
