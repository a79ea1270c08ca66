// The two inputs as text, and their history. The scene has the last good value of each; this has what is in the boxes.
//
// Every change is one step that can be undone: a paste, a file, a click on a cell, Back, or typing without a pause.

import { useRef } from 'preact/hooks';
import { DeepgridError, LIMITS } from '../../src/index.js';
import { choose } from './choice.js';
import { readFileText } from './files.js';
import { isMistypedInput, parseInput, wholeInputIn } from './input-text.js';
import { redraw } from './redraw.js';
import { recallOnReload, useKeptOnLeaving } from './reload.js';
import { type InputName, type Scene, textOf, type Update, type View } from './scene.js';

export interface Box {
  readonly text: string;
  readonly error?: DeepgridError | undefined;
  /** A remark on the last thing that was done to the box. */
  readonly remark?: string | undefined;
}

export interface Input extends Box {
  readonly isTyping: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Edits are one step, until a pause, `endTyping` or any other change. */
  type(text: string): void;
  endTyping(): void;
  /** A whole new text. The other puzzle's input goes to its own box. Says whether it could be read. */
  replace(text: string): boolean;
  /** A file that is no input changes nothing. */
  open(file: File): Promise<boolean>;
  undo(): void;
  redo(): void;
}

export type InputBoxes = Readonly<Record<InputName, Input>>;

/** A box, with the clean text of its last good value and the parts of the scene that go with that. */
interface Version extends Box {
  readonly value: string;
  readonly parts: Partial<Scene>;
}

interface History {
  past: Version[];
  now: Version;
  future: Version[];
  /** During typing: the time of the last key, and whether the typing has made an entry in the browser's history yet. */
  typing?: { lastKeyAt: number; hasEntry: boolean } | undefined;
}

const TYPING_PAUSE_MILLISECONDS = 1000;

/** The views that show each input, its own first. */
export const VIEWS_OF: Readonly<Record<InputName, readonly View[]>> = {
  layout: ['flat', 'recursive', 'benchmark', 'check'],
  rulebook: ['fractal', 'benchmark', 'check'],
};

function versionOf(scene: Scene, name: InputName): Version {
  const { layout, flatMinute, minute, depth, rulebook, camera } = scene;
  const value = textOf(scene, name);
  return {
    // With the final line break, a rule that is pasted at the end gets a line of its own.
    text: name === 'rulebook' ? `${value}\n` : value,
    value,
    parts: name === 'layout' ? { layout, flatMinute, minute, depth } : { rulebook, camera },
  };
}

/** The address holds only the last good input. A text with an error survives a reload as one step after that input. */
function firstHistory(scene: Scene, name: InputName): History {
  const [good, text] = [versionOf(scene, name), recallOnReload(name)];
  const error = text !== undefined && parseInput(name, text);
  if (!(error instanceof DeepgridError)) return { past: [], now: good, future: [] };
  return { past: [good], now: { ...good, text: String(text), error }, future: [] };
}

function beginStep(history: History): void {
  history.past.push({ ...history.now, remark: undefined });
  Object.assign(history, { future: [], typing: undefined });
}

export function useInputs(scene: Scene, update: Update): InputBoxes {
  const histories = useRef<Partial<Record<InputName, History>>>({}).current;

  function historyOf(name: InputName): History {
    histories[name] ??= firstHistory(scene, name);
    return histories[name];
  }

  const faultyText = (name: InputName) => (): string | undefined =>
    historyOf(name).now.error && historyOf(name).now.text;
  useKeptOnLeaving('layout', faultyText('layout'));
  useKeptOnLeaving('rulebook', faultyText('rulebook'));

  for (const name of ['layout', 'rulebook'] as const) {
    const [history, shown] = [historyOf(name), versionOf(scene, name)];
    // Only Back, Forward or a link changes the scene's input without the box.
    const hasChanged = shown.value !== history.now.value;
    if (hasChanged) beginStep(history);
    history.now = hasChanged ? shown : { ...history.now, parts: shown.parts };
  }

  function put(target: InputName, text: string, isTyped: boolean): boolean {
    const name = wholeInputIn(text, target) ?? target;
    const [history, parts] = [historyOf(name), parseInput(name, text)];
    const before = history.now;
    const error = parts instanceof DeepgridError ? parts : undefined;
    const read = parts instanceof DeepgridError ? {} : parts;
    const value = error ? before.value : textOf({ ...scene, ...read }, name);
    // A changed cell of a later minute may give the very start again.
    const startsAnew = value !== before.value || (!isTyped && read.flatMinute === 0 && scene.flatMinute > 0);

    const [isTyping, lastKeyAt] = [isTyped && name === target, performance.now()];
    const hasPaused = lastKeyAt - (history.typing?.lastKeyAt ?? 0) > TYPING_PAUSE_MILLISECONDS;
    const continues = isTyping && !hasPaused ? history.typing : undefined;
    if (!continues && (text !== before.text || startsAnew)) beginStep(history);
    history.typing = isTyping ? { lastKeyAt, hasEntry: continues?.hasEntry ?? false } : undefined;
    const remark = name === target ? undefined : `That is a ${name}, so it was brought here.`;
    history.now = { ...before, text, value, error, remark };
    const view = VIEWS_OF[name].includes(scene.view) ? scene.view : VIEWS_OF[name][0];
    // A rule may have moved to another line, even if no rule has changed.
    const change = startsAnew ? read : read.rulebook && { rulebook: read.rulebook };
    if (startsAnew) choose(name);
    update({ view, ...change }, { isSameEntry: continues?.hasEntry });
    if (history.typing && change) history.typing.hasEntry = true;
    return !error;
  }

  function travel(name: InputName, from: 'past' | 'future', to: 'past' | 'future'): void {
    const history = historyOf(name);
    const version = history[from].pop();
    if (!version) return;
    history[to].push({ ...history.now, remark: undefined });
    Object.assign(history, { now: version, typing: undefined });
    choose(name);
    update(version.parts);
  }

  async function open(name: InputName, file: File): Promise<boolean> {
    const read = await readFileText(file, LIMITS.inputBytes, true);
    const parts = 'text' in read ? parseInput(name, read.text) : undefined;
    if ('text' in read && (!(parts instanceof DeepgridError) || isMistypedInput(read.text, name)))
      return put(name, read.text, false);
    const cause = 'cause' in read ? read.cause : (parts as DeepgridError).message;
    const history = historyOf(name);
    history.now = { ...history.now, remark: `${file.name} was not opened, and your ${name} is as it was: ${cause}` };
    redraw();
    return false;
  }

  const inputOf = (name: InputName, history = historyOf(name)): Input => ({
    ...history.now,
    isTyping: history.typing !== undefined,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    type: (text) => void put(name, text, true),
    endTyping: () => void Object.assign(history, { typing: undefined }),
    replace: (text) => put(name, text, false),
    open: (file) => open(name, file),
    undo: () => travel(name, 'past', 'future'),
    redo: () => travel(name, 'future', 'past'),
  });
  return { layout: inputOf('layout'), rulebook: inputOf('rulebook') };
}
