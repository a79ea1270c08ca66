// What a text that was typed, pasted or dropped is.

import { DeepgridError, parseLayout, parseRulebook } from '../../src/index.js';
import { WHOLE_IMAGE } from '../fractal/camera.js';
import type { InputName, Scene } from './scene.js';

/** A new input starts from its beginning. */
export function readInput(name: InputName, text: string): Partial<Scene> | DeepgridError {
  try {
    return name === 'layout'
      ? { layout: parseLayout(text), flatMinute: 0, minute: 0, depth: 0 }
      : { rulebook: parseRulebook(text), camera: WHOLE_IMAGE };
  } catch (error) {
    if (error instanceof DeepgridError) return error;
    throw error;
  }
}

/** The input that a text is meant to be, typos or not. A few rows, or one rule in its own box, are only part of one. */
export function wholeInputIn(text: string, box: InputName): InputName | undefined {
  const lines = text.split(/[\r\n]+/).filter((line) => /[#.…].*[#.…]/.test(line));
  const rules = lines.filter((line) => line.includes('=>')).length;
  if (2 * rules > lines.length) return rules > 1 || box === 'layout' ? 'rulebook' : undefined;
  const hasRows = lines.filter((line) => !line.includes('/')).length >= 4;
  return hasRows || !(readInput('layout', text) instanceof DeepgridError) ? 'layout' : undefined;
}
