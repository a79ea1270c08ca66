// The two inputs as text. The scene has the last good value of each; this has what is in the boxes, and the way back.

import { useState } from 'preact/hooks';
import { DeepgridError, LIMITS, parseLayout, parseRulebook } from '../../src/index.js';
import { WHOLE_IMAGE } from '../fractal/camera.js';
import { type InputName, type Scene, textOf, type Update, type View } from './scene.js';

export interface Box {
  readonly text: string;
  readonly error?: DeepgridError | undefined;
  /** A remark on the last thing that was done to the box. */
  readonly remark?: string | undefined;
}

export interface Input extends Box {
  readonly canUndo: boolean;
  /** An edit, which the box's own undo covers. */
  type(text: string): void;
  /** A whole new text, which can be undone. The other puzzle's input goes to its own box. */
  replace(text: string): void;
  /** A file that is no input changes nothing. */
  open(file: File | undefined): Promise<void>;
  undo(): void;
}

export type Inputs = Readonly<Record<InputName, Input>>;

interface Kept extends Box {
  /** The clean text of the value that it goes with. When the scene has another, as after Back, the box shows that. */
  readonly value: string;
}

const OTHER = { layout: 'rulebook', rulebook: 'layout' } as const;

/** The views that show each input, its own first. */
export const VIEWS_OF: Readonly<Record<InputName, readonly View[]>> = {
  layout: ['flat', 'recursive', 'benchmark', 'check'],
  rulebook: ['fractal', 'benchmark', 'check'],
};

/** The parts of a scene that go with an input. */
function partsOf({ layout, flatMinute, minute, depth, rulebook, camera }: Scene, name: InputName): Partial<Scene> {
  return name === 'layout' ? { layout, flatMinute, minute, depth } : { rulebook, camera };
}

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

const isInput = (name: InputName, text: string): boolean => !(readInput(name, text) instanceof DeepgridError);

export function useInputs(scene: Scene, update: Update): Inputs {
  const [boxes, setBoxes] = useState<Partial<Record<InputName, Kept>>>({});
  const [earlier, setEarlier] = useState<readonly { name: InputName; box: Kept; parts: Partial<Scene> }[]>([]);
  const setBox = (name: InputName, box: Kept): void => setBoxes((now) => ({ ...now, [name]: box }));

  function boxOf(name: InputName): Kept {
    const [box, value] = [boxes[name], textOf(scene, name)];
    return box?.value === value ? box : { text: value, value };
  }

  function put(name: InputName, text: string, canUndo: boolean): void {
    if (!isInput(name, text) && isInput(OTHER[name], text)) {
      setBox(name, { ...boxOf(name) });
      put(OTHER[name], text, true);
      return;
    }
    const [parts, before] = [readInput(name, text), boxOf(name)];
    if (canUndo && text !== before.text)
      setEarlier((now) => [...now, { name, box: { ...before, remark: undefined }, parts: partsOf(scene, name) }]);
    if (parts instanceof DeepgridError) {
      setBox(name, { text, value: before.value, error: parts });
      return;
    }
    const value = textOf({ ...scene, ...parts }, name);
    const view = VIEWS_OF[name].includes(scene.view) ? scene.view : VIEWS_OF[name][0];
    setBox(name, {
      text,
      value,
      remark: view === scene.view ? undefined : `That is a ${name}, so it was brought here.`,
    });
    // A rule may have moved to another line, even if no rule has changed.
    update({
      view,
      ...(value === before.value ? name === 'rulebook' && { rulebook: parts.rulebook ?? scene.rulebook } : parts),
    });
  }

  function inputOf(name: InputName): Input {
    const last = earlier.findLast((entry) => entry.name === name);
    return {
      ...boxOf(name),
      canUndo: last !== undefined,
      type: (text) => put(name, text, false),
      replace: (text) => put(name, text, true),
      async open(file) {
        if (!file) return;
        const text = file.size > LIMITS.inputBytes ? undefined : await file.text().catch(() => undefined);
        const result = text === undefined || isInput(OTHER[name], text) ? undefined : readInput(name, text);
        if (text !== undefined && !(result instanceof DeepgridError)) return put(name, text, true);
        const cause = result instanceof DeepgridError ? result.message : 'it is over 1 MiB, or cannot be read';
        setBox(name, {
          ...boxOf(name),
          remark: `${file.name} was not opened, and your ${name} is as it was: ${cause}`,
        });
      },
      undo() {
        if (!last) return;
        setEarlier(earlier.filter((entry) => entry !== last));
        setBox(name, last.box);
        update(last.parts);
      },
    };
  }
  return { layout: inputOf('layout'), rulebook: inputOf('rulebook') };
}
