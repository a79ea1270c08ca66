// What must hold for every reader, whatever its text.

import { expect } from 'vitest';
import {
  DeepgridError,
  evolve,
  formatImage,
  formatLayout,
  formatLevels,
  formatRulebook,
  parseImage,
  parseLayout,
  parseLevels,
  parseRulebook,
} from '../../src/index.js';
import { expectSame } from '../support/expect.js';
import { LAYOUT, LAYOUT_TEXT, TWO_RULES_TEXT } from '../support/samples.js';

export const PIECES = [
  ...'#./? \t\n\r"\',=>…\ufeff\0x1`',
  '=>',
  ' => ',
  '\\n',
  'Depth ',
  '-2:',
  '#..#.\n',
  '../.#',
  '##./#../...',
];

export const READERS = [
  { name: 'parseLayout', parse: parseLayout, format: formatLayout, clean: LAYOUT_TEXT },
  { name: 'parseRulebook', parse: parseRulebook, format: formatRulebook, clean: TWO_RULES_TEXT },
  { name: 'parseImage', parse: parseImage, format: formatImage, clean: '#..#\n....\n.##.' },
  { name: 'parseLevels', parse: parseLevels, format: formatLevels, clean: formatLevels(evolve(LAYOUT, 1)) },
];

export const withoutLines = (value) => value.rules?.map(({ from, to }) => ({ from, to })) ?? value;

export function expectValueOrRefusal({ parse, format }, text) {
  let value: unknown;
  try {
    value = parse(text);
  } catch (error) {
    expect(error).toBeInstanceOf(DeepgridError);
    expect(error.message).not.toContain('\n');
    expect(error.line ?? 1).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    return;
  }
  expectSame(withoutLines(parse(format(value))), withoutLines(value));
}
