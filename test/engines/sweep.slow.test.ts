import { it } from 'vitest';
import { selectEngine } from '../../src/engines/select.js';
import { expectSame } from '../support/expect.js';
import { ENGINES } from '../support/samples.js';

it('steps all 2^25 layouts as the reference does', () => {
  const [wasm, reference] = ENGINES.map((engine) => {
    const layouts = new Uint32Array(2 ** 25);
    for (let layout = 0; layout < layouts.length; layout++) layouts[layout] = layout;
    selectEngine({ engine }).stepFlat(layouts, 1);
    return layouts;
  });
  expectSame(wasm, reference);
});
