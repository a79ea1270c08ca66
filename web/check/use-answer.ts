// What is to be checked, and for which system. It outlives its view, and a reload of the tab.

import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../src/index.js';
import { readFileText } from '../state/files.js';
import { keep, recall } from '../state/reload.js';
import { type InputName, type Scene, SYSTEMS, type SystemName, type Update } from '../state/scene.js';

export const inputOf = (system: SystemName): InputName => (system === 'fractal' ? 'rulebook' : 'layout');

interface Printed {
  readonly text: string;
  /** The name of the file that it came from. */
  readonly file: string | undefined;
  /** Stands for the text in a key, since that may have megabytes. */
  readonly version: number;
  readonly isKept: boolean;
  /** Why the last file was not opened. */
  readonly refusal?: string | undefined;
}

export interface Answer extends Printed {
  readonly system: SystemName;
  /** The one to choose when the view is opened. */
  readonly likelySystem: SystemName;
  forgetRefusal(): void;
  setSystem(system: SystemName): void;
  setText(text: string, file?: string): void;
  open(file: File): Promise<void>;
}

export function useAnswer({ view, system }: Scene, update: Update): Answer {
  const [printed, setPrinted] = useState<Printed>(() => ({
    text: recall('text to check') ?? '',
    file: recall('file to check'),
    version: 0,
    isKept: true,
  }));

  // It follows the system that the user was looking at. With a text in the box, only a change of puzzle counts.
  const seen = useRef(system);
  seen.current = view === 'check' ? system : (SYSTEMS.find((name) => name === view) ?? seen.current);
  const likelySystem = printed.text === '' || inputOf(seen.current) !== inputOf(system) ? seen.current : system;
  const setSystem = (chosen: SystemName): void => update({ system: chosen });
  const forgetRefusal = (): void => setPrinted((now) => ({ ...now, refusal: undefined }));

  function setText(text: string, file?: string): void {
    const isKept = keep('text to check', text);
    keep('file to check', isKept ? file : undefined);
    setPrinted(({ version }) => ({ text, file, version: version + 1, isKept }));
  }
  async function open(file: File): Promise<void> {
    const read = await readFileText(file, LIMITS.stateBytes, false);
    if ('text' in read) setText(read.text, file.name);
    else setPrinted((now) => ({ ...now, refusal: `${file.name} was not opened: ${read.cause}` }));
  }
  return { ...printed, system, likelySystem, setSystem, setText, open, forgetRefusal };
}
