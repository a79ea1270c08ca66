// What a text that was typed, pasted or dropped is.

import { DeepgridError, parseLayout, parseRulebook } from '../../src/index.js';
import { WHOLE_IMAGE } from '../fractal/camera.js';
import type { InputName, Scene } from './scene.js';

/** A new input starts from its beginning. */
export function parseInput(name: InputName, text: string): Partial<Scene> | DeepgridError {
  try {
    return name === 'layout'
      ? { layout: parseLayout(text), flatMinute: 0, minute: 0, depth: 0 }
      : { rulebook: parseRulebook(text), camera: WHOLE_IMAGE };
  } catch (error) {
    if (error instanceof DeepgridError) return error;
    throw error;
  }
}

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

const ARROW = /[#.] *(?:[=-]{1,2}>|[→⇒]) *[#.]/g;

/** Fewer than half of a full rulebook's 108. */
export const isFewRules = (text: string): boolean => text.search(ARROW) >= 0 && countOf(ARROW, text) < 54;

/** The input that a text is meant to be, typos or not. A few rows, or one rule in its own box, are only part of one. */
export function wholeInputIn(given: string, box: InputName): InputName | undefined {
  const text = given.replaceAll('…', '...');
  const [cells, slashes] = [countOf(/[#.]/g, text), countOf(/[#.]\/[#.]/g, text)];
  const arrows = countOf(ARROW, text);
  // No rule has more than five slashes, and no layout more than four.
  if (slashes > 5 || (arrows > 0 && slashes > 0 && box === 'layout')) return 'rulebook';
  if (arrows > 0 && slashes > 0) return undefined;
  const rows = countOf(/^(?!.*\/)[^#.\n]*[#.][^#.\n]*[#.]/gm, text);
  const isMostOfOne = rows >= 4 || (box === 'layout' && cells >= 20 && text.includes('#'));
  return isMostOfOne || !(parseInput('layout', text) instanceof DeepgridError) ? 'layout' : undefined;
}

/** Whether a file that cannot be read is an input with a typo, and not, say, a trace of many layouts. */
export function isMistypedInput(text: string, box: InputName): boolean {
  const name = wholeInputIn(text, box);
  return name === 'layout' ? countOf(/#/g, text) <= 50 : name === 'rulebook';
}
